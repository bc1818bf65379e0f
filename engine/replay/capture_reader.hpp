#pragma once

#include "engine/content/io/files.hpp"
#include "engine/replay/chunks.hpp"
#include "engine/replay/columns.hpp"
#include <sandtable/core/capture_format.hpp>

namespace sandtable {

inline constexpr std::size_t mostStepsInAChunk = 1000;

/// Takes a capture apart. Everything throws `CorruptData`.
class CaptureReader {
public:
    explicit CaptureReader(std::string_view bytes)
        : rest(bytes.substr(ai::captureMagic.size() + wordSize)),
          vocabulary_(record<ai::CaptureWords>("WORD", *Vocabulary::current()).enums),
          head_(record<ai::CaptureHead>("HEAD", vocabulary_)) {}

    template <class Visit>
    void forEachStep(std::string_view payload, Visit visit) const {
        const std::size_t count = wordAt(payload, 0);
        if (count > mostStepsInAChunk) {
            throw CorruptData("a chunk has too many steps");
        }
        ColumnReader reader(payload.substr(wordSize), vocabulary_, limitsFor(payload, head_.zones.size()));
        for (std::size_t i = 0; i < count; ++i) {
            visit(reader.next<ai::CapturedStep>());
        }
    }

    const ai::CaptureHead& head() const { return head_; }

    std::string_view rest;

private:
    static ReadLimits limitsFor(std::string_view payload, std::size_t zones) {
        return {UINT32_MAX,
                UINT32_MAX,
                UINT32_MAX,
                zones,
                std::min(32 * megabyte + 1000 * payload.size(), 512 * megabyte),
                UINT32_MAX};
    }

    template <class T>
    T record(std::string_view tag, const Vocabulary& vocabulary) {
        const Chunk chunk = takeChunk(rest);
        if (chunk.tag != tag) {
            throw CorruptData("its header is missing");
        }
        return ColumnReader(chunk.payload, vocabulary, limitsFor(chunk.payload, 0)).next<T>();
    }

    Vocabulary vocabulary_;
    ai::CaptureHead head_;
};

} // namespace sandtable
