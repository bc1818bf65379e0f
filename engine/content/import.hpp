#pragma once

#include "engine/content/import/import.hpp"
