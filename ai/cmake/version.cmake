# Of the library and the app alike.
set(SANDTABLE_VERSION 1.0.0)
