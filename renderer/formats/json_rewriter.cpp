#include "renderer/formats/json_rewriter.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "renderer/formats/json_writer.h"

namespace scenery {
namespace {

bool has_comment(std::string_view filler) {
    return filler.find('/') != std::string_view::npos;
}

/// `filler` up to the end of its last comment.
std::string_view comments_in(std::string_view filler) {
    return filler.substr(0, filler.find_last_not_of(" \t\r\n") + 1);
}

std::string_view leading_blanks(std::string_view line) {
    return line.substr(0, line.find_first_not_of(" \t"));
}

/// The last line break of `lead` with its indentation, or else its spaces.
std::string_view spacing_in(std::string_view lead) {
    const std::size_t feed = lead.rfind('\n');
    if (feed == std::string_view::npos) return leading_blanks(lead);
    const std::size_t begin = feed > 0 && lead[feed - 1] == '\r' ? feed - 1 : feed;
    return lead.substr(begin, feed + 1 + leading_blanks(lead.substr(feed + 1)).size() - begin);
}

/// What goes before the child at `place`, which was at `was` if it is not new.
std::string_view lead_at(std::span<const JsonChildText> old, std::size_t place,
                         std::optional<std::size_t> was) {
    if (was && (has_comment(old[*was].lead) || (place == 0) == (*was == 0))) return old[*was].lead;
    const std::string_view first = spacing_in(old.front().lead);
    if (place == 0) return first;
    if (old.size() > 1) return spacing_in(old[1].lead);
    return first.empty() ? " " : first;
}

}  // namespace

JsonRewriter::JsonRewriter(std::string_view file)
    : line_break_(file.substr(0, file.find('\n')).ends_with('\r') ? "\r\n" : "\n") {
    for (std::size_t feed = file.find('\n'); feed != std::string_view::npos;
         feed = file.find('\n', feed + 1)) {
        const std::string_view indent = leading_blanks(file.substr(feed + 1));
        if (indent.empty() || !file.substr(feed + 1 + indent.size()).starts_with('"')) continue;
        indent_step_ = indent;
        break;
    }
    text_.reserve(file.size() + file.size() / 8);
}

void JsonRewriter::add(std::string_view value) {
    value.find('\n') == std::string_view::npos ? copy(value) : add_indented(value, indentation());
}

void JsonRewriter::rewrite(const JsonContainerText& old, std::string_view fresh,
                           std::span<const Entry> entries,
                           const std::function<void(std::size_t)>& write_value) {
    const std::span<const JsonChildText> children = old.children;
    const std::string indent = children.empty() && !entries.empty() ? indentation() : "";
    copy(old.opening);
    in_comment_ = has_comment(old.opening);
    if (children.empty() && !entries.empty()) {
        add_comments(comments_in(old.closing.substr(0, old.closing.size() - 1)));
        if (fresh[1] != '\n') add_filler("");
        in_comment_ = false;
        add_indented(fresh.substr(1), indent);
        return;
    }

    std::vector<bool> stays(children.size());
    for (const Entry& entry : entries) {
        if (entry.old) stays[*entry.old] = true;
    }
    const auto gone_before = [&](std::size_t end) {
        std::size_t begin = end;
        while (begin > 0 && !stays[begin - 1]) --begin;
        return children.subspan(begin, end - begin);
    };
    for (std::size_t place = 0; place < entries.size(); ++place) {
        const auto& [was, head, remark] = entries[place];
        const JsonChildText child = was ? children[*was] : JsonChildText{.remark = remark};
        const bool last = place + 1 == entries.size();
        if (was) add_comments_of(gone_before(*was));
        add_filler(lead_at(children, place, was));
        copy(head);
        write_value(place);
        if (!last || has_comment(child.gap)) copy(child.gap);
        if (!last) copy(",");
        add_comments(child.remark);
    }
    add_comments_of(gone_before(children.size()));
    const bool emptied = entries.empty() && !children.empty() && !in_comment_ && !has_comment(old.closing);
    add_filler(emptied ? old.closing.substr(old.closing.size() - 1) : old.closing);
}

std::string JsonRewriter::indentation() const {
    return std::string(leading_blanks(std::string_view(text_).substr(text_.rfind('\n') + 1)));
}

void JsonRewriter::add_indented(std::string_view value, std::string_view indent) {
    const std::size_t outermost = leading_blanks(value.substr(value.rfind('\n') + 1)).size();
    for (std::size_t feed = 0; (feed = value.find('\n')) != std::string_view::npos;) {
        text_.append(value.substr(0, feed)).append(line_break_).append(indent);
        const std::size_t spaces = leading_blanks(value.substr(feed + 1)).size();
        for (std::size_t level = outermost; level < spaces; level += JsonWriter::indent_width)
            copy(indent_step_);
        value.remove_prefix(feed + 1 + spaces);
    }
    copy(value);
}

void JsonRewriter::add_filler(std::string_view filler) {
    const std::string_view rest = filler.substr(leading_blanks(filler).size());
    if (std::exchange(in_comment_, false) && !rest.starts_with('\n') && !rest.starts_with('\r')) {
        const std::string indent = indentation();
        text_.append(line_break_).append(indent).append(rest);
    } else {
        copy(filler);
    }
}

void JsonRewriter::add_comments(std::string_view comments) {
    if (comments.empty()) return;
    add_filler(comments);
    in_comment_ = true;
}

void JsonRewriter::add_comments_of(std::span<const JsonChildText> gone) {
    for (const JsonChildText& child : gone) add_comments(comments_in(child.lead));
}

}  // namespace scenery
