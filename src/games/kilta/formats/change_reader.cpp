#include "games/kilta/formats/change_reader.hpp"

namespace gamenight::kilta {

Change read_change(const Field& field, ValueReader& values) {
    Change change{.when = field["when"].one_of(purpose_words, Purpose::any)};
    const bool says_opponents = field["affects"].is(Json::Kind::text) && field["affects"].word() == "opponents";
    change.affects = says_opponents ? Who{Who::Kind::each_opponent} : values.counted_who(field["affects"]);
    if (!field["from"].present()) change.only = values.filter(field["only"]);
    const std::string_view kind = one_key_of(field, {"change", "allow", "forbid"});
    if (kind == "allow" || kind == "forbid") {
        change.quantity = kind == "allow" ? field[kind].one_of(permission_words) : field[kind].one_of(ban_words);
        if (change.quantity == Quantity::no_harm && !field["affects"].present())
            change.affects = {Who::Kind::each_opponent};
        if (change.quantity >= Quantity::no_restocking && !change.only.is_open())
            field["only"].fault("this is not about particular cards");
        change.operation = Operation::allow;
        change.amount = values.number_range(field["n"]);
        if (field["n"].present() && change.quantity != Quantity::recall && change.quantity != Quantity::throw_junk)
            field["n"].fault(R"(only "recall" and "throw-junk" take a number)");
        for (const auto& [word, operation] : operation_words) {
            if (field[word].present()) field[word].fault("a permission or a ban takes only \"n\"");
        }
    } else if (const std::string_view word = kind.empty() ? "" : one_key_of(field, words_of(operation_words));
               !word.empty()) {
        change.quantity = field["change"].one_of(quantity_words);
        change.operation = *value_of(operation_words, word);
        change.amount = values.number_range(field[word]);
        if (change.operation >= Operation::stretch && change.quantity != Quantity::value)
            field[word].fault(R"(this goes only with "change": "value")");
        if (change.operation == Operation::between && !change.amount.most)
            field[word].fault(R"(must have "min" and "max")");
        if (change.quantity > Quantity::price && !change.only.is_open())
            field["only"].fault("only values and prices are of particular cards");
    }
    if (change.when != Purpose::any && change.quantity != Quantity::value)
        field["when"].fault("only a value can differ in paying and in building");
    return change;
}

}  // namespace gamenight::kilta
