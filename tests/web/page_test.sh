# Opens shared pages in headless Chromium.
source "$(dirname "$0")/../package/harness.sh"
need chromedriver /usr/bin/python3

SANDTABLE=$build/sandtable /usr/bin/python3 -B -m pytest -q --tb=short -p no:cacheprovider "$source_dir/tests/web"
