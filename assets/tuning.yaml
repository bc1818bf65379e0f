# Overrides for every map, as `group: {name: value}`. `sandtable tuning` lists the names and their defaults.
version: 1
tuning: {}
