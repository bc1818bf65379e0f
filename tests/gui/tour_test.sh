# Takes the tour as a newcomer would, opens a map from the gallery, and is not offered the tour again.
source "$(dirname "$0")/harness.sh"

start_app
eventually title_has "Tour 1"
click 90 115
eventually title_has "Tour 2"
keys space
eventually title_has "Tour 3"
drag 260 620 230 620
eventually title_has "Tour 4"
click 1022 58
eventually title_has "Tour 5"
click 380 19
eventually title_has "editing"
drag 884 400 870 400
eventually title_has "Tour 6"
click 300 19
eventually title_has "Tour 7"
click 90 115
keys t
eventually title_has "Tour 8"
keys t F7
eventually title_has "Shipped maps"
click 640 160
eventually title_has "Save your edits"
click 560 396
eventually title_has "battle.yaml"
title_lacks Tour
quit_app

start_app
title_lacks Tour
quit_app
