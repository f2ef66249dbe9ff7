#pragma once

#include "play/phone_table.hpp"

namespace gamenight::wilds {

std::unique_ptr<play::PhoneTable> make_phone_table(const text::Words& words, const play::PhoneTable::Submit& submit);

}  // namespace gamenight::wilds
