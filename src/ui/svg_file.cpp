#include "ui/svg_file.hpp"

#include <algorithm>
#include <array>
#include <sstream>

#include <fmt/format.h>
#include <pugixml.hpp>

namespace gamenight::ui {
namespace {

/// Zero for a length that depends on something else, such as a percentage.
float in_pixels(pugi::xml_attribute length) {
    constexpr auto units = std::to_array<std::pair<std::string_view, float>>(
        {{"mm", 96 / 25.4F}, {"cm", 96 / 2.54F}, {"in", 96}, {"pt", 96 / 72.0F}, {"pc", 16}, {"%", 0}, {"em", 0}});
    for (const auto& [unit, pixels] : units) {
        if (std::string_view(length.value()).ends_with(unit)) return length.as_float() * pixels;
    }
    return length.as_float();
}

Rect extent_of(pugi::xml_node svg) {
    std::string numbers = svg.attribute("viewBox").value();
    std::ranges::replace(numbers, ',', ' ');
    if (Rect box; std::istringstream(numbers) >> box.x >> box.y >> box.w >> box.h) return box;
    return {0, 0, in_pixels(svg.attribute("width")), in_pixels(svg.attribute("height"))};
}

bool is_named(pugi::xml_node node, std::initializer_list<std::string_view> names) {
    return std::ranges::count(names, node.name()) > 0;
}

bool is_in_definitions(pugi::xml_node node) {
    while (!node.empty() && !is_named(node, {"defs"})) node = node.parent();
    return !node.empty();
}

/// Drawing programs clip every export to its own frame, which changes nothing.
bool clips_to_frame(pugi::xml_node clip, const Rect& frame) {
    const pugi::xml_node rect = clip.child("rect");
    const auto number = [&](const char* name) { return rect.attribute(name).as_float(); };
    return is_named(clip, {"clipPath"}) && number("rx") == 0 &&
           Rect{number("x"), number("y"), number("width"), number("height")}.encloses(
               frame.inset(frame.w / 100, frame.h / 100));
}

void choose_variant(pugi::xml_node node, const std::string& variant) {
    const std::string_view own = node.attribute("class").value();
    if (own == variant) node.remove_attribute("display");
    if (own == "not-" + variant) node.append_attribute("display") = "none";
}

/// The loader needs a gradient before its use, and takes a fraction of the shape for a length.
void mend_gradient(pugi::xml_node svg, pugi::xml_node gradient) {
    svg.prepend_move(gradient);
    if (std::string_view(gradient.attribute("gradientUnits").value()) == "userSpaceOnUse") return;
    for (const char* name : {"x1", "y1", "x2", "y2", "cx", "cy", "r", "fx", "fy"}) {
        pugi::xml_attribute place = gradient.attribute(name);
        if (!place.empty() && !std::string_view(place.value()).ends_with('%'))
            place = fmt::format("{}%", 100 * place.as_float()).c_str();
    }
}

}  // namespace

std::optional<SvgFile> SvgFile::parse(const std::string& bytes, const std::string& variant) {
    pugi::xml_document document;
    if (!document.load_buffer(bytes.data(), bytes.size()) || document.child("svg").empty()) return std::nullopt;
    pugi::xml_node svg = document.child("svg");
    SvgFile file;
    file.extent_ = extent_of(svg);
    for (const pugi::xpath_node& found : svg.select_nodes(".//*")) {
        pugi::xml_node node = found.node();
        if (!variant.empty()) choose_variant(node, variant);
        bool is_missed =
            is_named(node, {"image", "use", "text", "flowRoot", "foreignObject", "svg"}) && !is_in_definitions(node);
        if (is_named(node, {"linearGradient", "radialGradient"})) mend_gradient(svg, node);
        if (is_named(node, {"mask", "clipPath", "pattern", "filter", "marker", "symbol"})) {
            const auto is_named_before = [&](char end) {
                return bytes.find(fmt::format("#{}{}", node.attribute("id").value(), end)) != std::string::npos;
            };
            is_missed =
                std::ranges::any_of(std::string_view(")'&"), is_named_before) && !clips_to_frame(node, file.extent_);
            // The loader would paint its shapes, but it passes over this element.
            if (!is_missed && !is_in_definitions(node)) node.set_name("defs");
        }
        if (!is_missed) continue;
        file.unsupported_ = node.name();
        return file;
    }
    for (const char* name : {"width", "height", "viewBox", "preserveAspectRatio"}) svg.remove_attribute(name);
    std::ostringstream text;
    svg.print(text, "", pugi::format_raw);
    file.text_ = std::move(text).str();
    return file;
}

std::string SvgFile::view_of(const Rect& part, Size size) const {
    const std::string view = fmt::format(
        " width='{}' height='{}' preserveAspectRatio='none' viewBox='{:f} {:f} {:f} {:f}'", size.w, size.h,
        extent_.x + part.x * extent_.w, extent_.y + part.y * extent_.h, part.w * extent_.w, part.h * extent_.h);
    return std::string(text_).insert(std::string_view("<svg").size(), view);
}

}  // namespace gamenight::ui
