#include "renderer/formats/svg/entities.h"

#include <fmt/core.h>
#include <scenery/error.h>

#include <algorithm>
#include <map>
#include <vector>

#include "renderer/base/text.h"
#include "renderer/formats/svg/limits.h"
#include "renderer/formats/svg/scanner.h"
#include "renderer/formats/svg/unpacking.h"

namespace scenery::svg {
namespace {

/// Just past `closing`, or the end.
std::size_t past(std::string_view text, std::size_t from, std::string_view closing) {
    return std::min(text.find(closing, from), text.size() - closing.size()) + closing.size();
}

class EntityExpander {
public:
    EntityExpander(std::string_view text, const std::string& file) : text_(text), file_(file) {}

    std::string run(std::size_t doctype) {
        const std::size_t end = read_doctype(doctype);
        result_ = text_.substr(0, doctype);
        result_.append(std::ranges::count(text_.substr(doctype, end - doctype), '\n'), '\n');
        copy(text_.substr(end));
        return std::move(result_);
    }

private:
    /// Returns where it ends.
    std::size_t read_doctype(std::size_t at) {
        bool in_subset = false;
        while (at < text_.size()) {
            const std::string_view rest = text_.substr(at);
            if (rest.starts_with("<!ENTITY")) declare(rest.substr(std::string_view("<!ENTITY").size()));
            if (rest.starts_with("<!--")) {
                at = past(text_, at, "-->");
            } else if (rest[0] == '"' || rest[0] == '\'') {
                at = past(text_, at + 1, rest.substr(0, 1));
            } else {
                ++at;
                if (rest[0] == '[' || rest[0] == ']') in_subset = rest[0] == '[';
                if (rest[0] == '>' && !in_subset) return at;
            }
        }
        throw Error(file_, line_at(text_, at), "its DOCTYPE does not end; the file may be truncated");
    }

    void declare(std::string_view rest) {
        rest.remove_prefix(std::min(rest.find_first_not_of(spaces), rest.size()));
        const std::string_view name =
            rest.substr(0, std::min(rest.substr(0, longest_name).find_first_of(spaces), longest_name));
        rest.remove_prefix(std::min(rest.find_first_not_of(spaces, name.size()), rest.size()));
        const bool is_internal = rest.starts_with('"') || rest.starts_with('\'');
        const std::string_view value = is_internal ? rest.substr(1, rest.find(rest[0], 1) - 1) : "";
        const bool has_markup = value.find('<') != std::string_view::npos;
        const auto [entry, is_new] = values_.try_emplace(name);
        if (!is_new) return;
        for (const char letter : value) {
            // A quote would end the attribute that it comes to be in.
            if (!has_markup && (letter == '"' || letter == '\'')) {
                entry->second += letter == '"' ? "&#34;" : "&#39;";
            } else {
                entry->second += letter == '\n' ? ' ' : letter;
            }
        }
    }

    void copy(std::string_view text) {
        while (!text.empty()) {
            std::size_t length = std::min(text.find_first_of("&<", 1), text.size());
            if (text.starts_with("<!--")) length = past(text, 0, "-->");
            if (text.starts_with("<![CDATA[")) length = past(text, 0, "]]>");
            const std::size_t end =
                text[0] == '&' ? text.substr(0, longest_name).find(';') : std::string_view::npos;
            const auto entity =
                end == std::string_view::npos ? values_.end() : values_.find(text.substr(1, end - 1));
            if (entity == values_.end()) {
                result_ += text.substr(0, length);
            } else {
                expand(entity->first, entity->second);
                length = end + 1;
            }
            text.remove_prefix(length);
        }
    }

    void expand(std::string_view name, std::string_view value) {
        if (std::ranges::find(open_, name) != open_.end())
            fail(fmt::format("the entity {} holds itself", quoted_briefly(name)));
        open_.push_back(name);
        added_ += value.size() + open_.size();
        if (open_.size() > max_depth) fail(fmt::format("entities are limited to {} levels", max_depth));
        if (added_ > max_entity_bytes) {
            fail(fmt::format("with the entity {}, entities expand to more than the limit of {} MiB",
                             quoted_briefly(open_.front()), max_entity_bytes >> 20));
        }
        copy(value);
        open_.pop_back();
    }

    [[noreturn]] void fail(std::string message) const {
        throw Error(file_, line_at(result_, result_.size()), std::move(message));
    }

    static constexpr std::size_t longest_name = 256;

    std::string_view text_;
    const std::string& file_;
    std::map<std::string_view, std::string> values_;
    std::vector<std::string_view> open_;  ///< Those being expanded, outermost first.
    std::size_t added_ = 0;
    std::string result_;
};

}  // namespace

std::string with_entities_expanded(std::string text, const std::string& file) {
    for (std::size_t at = text.find('<'); at != std::string::npos; at = text.find('<', at)) {
        const std::string_view rest = std::string_view(text).substr(at);
        if (rest.starts_with("<!DOCTYPE")) return EntityExpander(text, file).run(at);
        if (!rest.starts_with("<!--") && !rest.starts_with("<?")) break;
        at = past(text, at, rest[1] == '?' ? "?>" : "-->");
    }
    return text;
}

}  // namespace scenery::svg
