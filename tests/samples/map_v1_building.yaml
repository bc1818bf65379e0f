version: 1
name: Townhouse
description: >-
  A house, storey by storey.
  Alpha crosses the garden and goes in by the doors or up the ladder. The lodgers fire from the bedroom
  windows, and then hold the head of the stairs.
size: [72, 48]

zones:
  - {name: upstairs, kind: defend, storey: 1, rect: [42, 15, 20, 16]}
  - {name: downstairs, kind: defend, rect: [42, 15, 20, 16]}

squads:
  - name: alpha
    team: blue
    at: [5, 25]
    goal: [46, 19, 3]
    members: [gunner, rifleman, rifleman, grenadier, rifleman, rifleman]
  - name: lodgers
    team: red
    at: [46, 19]
    storey: 1
    facing: 180
    zones: [upstairs]
    members: [rifleman, rifleman, rifleman]
  - name: porters
    team: red
    at: [46, 27]
    facing: 180
    zones: [downstairs]
    members: [rifleman, rifleman]

obstacles:
  # The ground floor: a parlour, a kitchen and a hall with the stairs
  - {kind: wall, line: [[42, 15], [62, 15], [62, 31], [42, 31], [42, 15]]}
  - {kind: wall, line: [[51, 15], [51, 31]], thickness: 0.3}
  - {kind: wall, line: [[42, 23], [51, 23]], thickness: 0.3}
  - {kind: door, name: front, rect: [41.8, 24, 0.4, 1.4]}
  - {kind: door, name: back, rect: [61.8, 26, 0.4, 1.4], state: locked}
  - {kind: door, name: side, rect: [46, 14.8, 1.4, 0.4]}
  - {kind: doorway, rect: [50.85, 19.5, 0.3, 1.6]}
  - {kind: doorway, rect: [50.85, 27, 0.3, 1.6]}
  - {kind: window, rect: [41.8, 17.5, 0.4, 2.2], vault: true}
  - {kind: window, rect: [41.8, 27.4, 0.4, 2.2]}
  - {kind: window, rect: [45, 30.8, 2.2, 0.4]}
  - {kind: window, rect: [55, 30.8, 2.2, 0.4]}
  - {kind: low, rect: [46.5, 26.2, 1, 2.2], health: 300}
  - {kind: low, rect: [55.5, 23, 2.6, 1.1], health: 300}
  - {kind: stairs, rect: [53.5, 15.3, 5.5, 1.7]}
  # Upstairs: two bedrooms, a landing and a balcony
  - {kind: floor, storey: 1, rect: [42, 15, 20, 16]}
  - {kind: wall, storey: 1, line: [[42, 15], [62, 15], [62, 31], [42, 31], [42, 15]]}
  - {kind: wall, storey: 1, line: [[51, 15], [51, 31]], thickness: 0.3}
  - {kind: thin, storey: 1, line: [[42, 23], [51, 23]], thickness: 0.2}
  - {kind: door, name: north bedroom, storey: 1, rect: [50.85, 20, 0.3, 1.4], state: open}
  - {kind: door, name: south bedroom, storey: 1, rect: [50.85, 25, 0.3, 1.4]}
  - {kind: door, name: balcony, storey: 1, rect: [56, 30.8, 1.4, 0.4]}
  - {kind: window, storey: 1, rect: [41.8, 16.6, 0.4, 2]}
  - {kind: window, storey: 1, rect: [41.8, 20, 0.4, 2]}
  - {kind: window, storey: 1, rect: [41.8, 26, 0.4, 2.4]}
  - {kind: window, storey: 1, rect: [45, 14.8, 2.2, 0.4]}
  - {kind: window, storey: 1, rect: [45, 30.8, 2.2, 0.4]}
  - {kind: low, storey: 1, line: [[53.2, 15.2], [53.2, 17.3], [58.4, 17.3]], thickness: 0.2}
  - {kind: low, storey: 1, rect: [46.5, 17, 1.6, 2.1]}
  - {kind: floor, storey: 1, rect: [53, 31, 8, 3]}
  - {kind: low, storey: 1, line: [[53.1, 31.2], [53.1, 33.9], [60.9, 33.9], [60.9, 31.2]], thickness: 0.2}
  - {kind: ladder, at: [52.5, 32.5], facing: 0}
  # The garden, the street and a shed
  - {kind: low, line: [[32, 9], [32, 21]], thickness: 0.5, vault: true}
  - {kind: low, line: [[32, 25], [32, 39]], thickness: 0.5, vault: true}
  - {kind: wall, rect: [35, 36, 5, 4]}
  - {kind: wall, circle: [37, 12, 0.7], height: 7}
  - {kind: low, circle: [37.5, 22, 0.9]}
  - {kind: low, rect: [23, 14, 1.8, 4.2], angle: 8, health: 600}
  - {kind: low, rect: [22, 28, 1.8, 4.2], angle: -6, health: 600}
  - {kind: wall, rect: [10, 6, 7, 9], height: 6}
  - {kind: wall, rect: [10, 35, 7, 8], height: 6}
  - {kind: low, rect: [14, 22, 1, 3]}
  - {kind: low, rect: [45, 36.5, 3.4, 1]}
  - {kind: low, rect: [47, 9, 3.4, 1]}
expect:
  - {metric: seconds, max: 200}
  - {metric: stuck, max: 0.1}
