#pragma once

#include <string>

namespace sandtable::test::scene {

/// Two storeys of 20 m by 20, from [20, 10]. The front door is in the west wall at y 19.7, and a doorway
/// faces it. The stairs rise eastward from [26, 11.8] to [32, 11.8]. Upstairs, a window looks west at y 15.
/// More obstacles may follow.
inline const std::string house = R"(size: [60, 40]
obstacles:
  - {kind: wall, line: [[20, 10], [40, 10], [40, 30], [20, 30], [20, 10]]}
  - {kind: door, name: front, rect: [19.8, 19, 0.4, 1.4]}
  - {kind: doorway, name: back, rect: [39.8, 19, 0.4, 1.4]}
  - {kind: floor, storey: 1, rect: [20, 10, 20, 20]}
  - {kind: stairs, name: stairs, rect: [26, 11, 6, 1.6]}
  - {kind: wall, storey: 1, line: [[20, 10], [40, 10], [40, 30], [20, 30], [20, 10]]}
  - {kind: window, storey: 1, rect: [19.8, 14, 0.4, 2]}
)";

/// A wall right across the map at x 20, with one door of 1.2 m at y 10.
inline const std::string oneDoor = R"(size: [40, 20]
obstacles:
  - {kind: wall, line: [[20, 0], [20, 20]]}
  - {kind: door, name: gate, rect: [19.8, 9.4, 0.4, 1.2]}
)";

/// A deck 3 m up, from [20, 5] to [30, 15], with a ladder in the middle of its west edge.
inline const std::string deck = R"(size: [40, 20]
obstacles:
  - {kind: floor, storey: 1, rect: [20, 5, 10, 10]}
  - {kind: ladder, name: ladder, at: [19.6, 10], facing: 0}
)";

} // namespace sandtable::test::scene
