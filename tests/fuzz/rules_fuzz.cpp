// Feeds the readers of rulebooks and of decision trees.

#include "engine/content/assets/tree_file.hpp"

#include <sandtable/ai/rulebook.hpp>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes(reinterpret_cast<const char*>(data), size);
    using namespace sandtable;
    static const ai::Rulebook stock = ai::stockRulebook();
    if (ai::Rulebook book; ai::readRulebook(bytes, book)) {
        // What was read must be written in a way that is read again.
        if (ai::Rulebook again; !ai::readRulebook(ai::writeRulebook(book), again)) {
            std::abort();
        }
    }
    try {
        Report report;
        readTree({"tree.yaml", bytes}, stock.weapons, report);
    } catch (const InputError&) { // Refusing is the right answer to most inputs.
    }
    return 0;
}
