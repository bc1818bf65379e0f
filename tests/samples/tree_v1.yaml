version: 1
min_interval: 1
hold_while_firing: true
tree:
  if: "distance < 12"
  then:
    if: visible
    then: {prefer: [shotgun, pistol]}
    else: {prefer: [frag, shotgun]}
  else: {prefer: [rifle]}
