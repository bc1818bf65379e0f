#pragma once

// Marks a small function on a hot path, which the compiler would otherwise judge too large to inline.
#ifdef __GNUC__
#define SANDTABLE_HOT [[gnu::always_inline]]
#else
#define SANDTABLE_HOT
#endif
