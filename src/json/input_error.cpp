#include "json/input_error.hpp"

#include <algorithm>

namespace gamenight {
namespace {

std::string lines_of(const std::vector<Fault>& faults) {
    std::string lines;
    for (const Fault& fault : faults) lines.append(lines.empty() ? "" : "\n").append(fault.message());
    return lines;
}

}  // namespace

std::string Fault::message() const {
    std::string whole = file;
    if (!file.empty() && line > 0) whole.append(":").append(std::to_string(line));
    for (const std::string& part : {path, cause}) {
        if (!part.empty()) whole.append(whole.empty() ? "" : ": ").append(part);
    }
    // It quotes the file, which must not get to break the line or to steer a terminal.
    std::ranges::replace_if(
        whole, [](unsigned char letter) { return letter < ' ' || letter == '\x7F'; }, '?');
    return whole;
}

InputError::InputError(std::vector<Fault> faults) : std::runtime_error(lines_of(faults)), faults_(std::move(faults)) {}

}  // namespace gamenight
