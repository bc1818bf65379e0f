# Runs the Python tests on the checkout's package. The manual's test installs it with pip.
source "$(dirname "$0")/../package/harness.sh"
need /usr/bin/python3

export SANDTABLE=$build/sandtable SANDTABLE_LIBRARY=$build/bindings/c/libsandtable.so
PYTHONPATH=$source_dir/bindings/python:$source_dir/bindings/generator \
  /usr/bin/python3 -B -m pytest -q --tb=short -p no:cacheprovider "$source_dir/tests/bindings"
