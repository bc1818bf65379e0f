// Lets MinGW read the headers that Debian has configured for Linux.
#pragma once
