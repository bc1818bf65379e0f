#pragma once

#include <string>
#include <string_view>

namespace sandtable {

/// The play keys go by their places on the keyboard. This takes text that names them by the capitals of a US
/// layout, and gives it with the user's own: "WASD" is "ZQSD" on a French one.
std::string keyCaps(std::string_view usKeys);

/// Gives the name of the key that is where a US layout has this capital. Until one is set, the layout is US.
using KeyCapSource = std::string (*)(char usKey);
void setKeyCapSource(KeyCapSource source);

} // namespace sandtable
