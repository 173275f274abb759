#pragma once

#include <filesystem>
#include <vector>

namespace scenery {

/// The files being read, outermost first, so that one that leads back to itself is noticed.
class ReferenceChain {
public:
    /// Throws `Error` if `file` is in `chain` already, or that is too long.
    ReferenceChain(std::vector<std::filesystem::path>& chain, const std::filesystem::path& file);
    ~ReferenceChain() { chain_.pop_back(); }
    ReferenceChain(const ReferenceChain&) = delete;
    ReferenceChain& operator=(const ReferenceChain&) = delete;

private:
    std::vector<std::filesystem::path>& chain_;
};

}  // namespace scenery
