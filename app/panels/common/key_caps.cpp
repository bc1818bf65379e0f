#include "app/panels/common/key_caps.hpp"

namespace sandtable {
namespace {

// There is one keyboard, as there is one clipboard.
KeyCapSource keyCapSource = nullptr;

} // namespace

std::string keyCaps(std::string_view usKeys) {
    std::string caps;
    for (const char key : usKeys) {
        caps += keyCapSource != nullptr && key >= 'A' && key <= 'Z' ? keyCapSource(key) : std::string(1, key);
    }
    return caps;
}

void setKeyCapSource(KeyCapSource source) {
    keyCapSource = source;
}

} // namespace sandtable
