#include "app/session/blunder_scan.hpp"

namespace sandtable {

void BlunderScan::step(const Recording& recording) {
    next_ = std::max(next_, recording.first());
    const std::span<const Change> changes = recording.changes();
    for (; changesNoted_ < changes.size() && changes[changesNoted_].tick < next_; ++changesNoted_) {
        finder_.note(changes[changesNoted_].what);
    }
    finder_.watch(recording.at(next_++));
}

} // namespace sandtable
