#include "target/parse/lexer.hpp"

#include <cstddef>

#include "target/parse/bars.hpp"
#include "target/parse/names.hpp"
#include "target/parse/suggestions.hpp"
#include "target/parse/symbols.hpp"

namespace uat {
namespace {

using Kind = Token::Kind;

class Lexer {
public:
    Lexer(std::u16string_view typed, const Spelling& spelling, std::vector<Token>& tokens)
        : typed_(typed), spelling_(spelling), text_(spelling.text), tokens_(tokens) {}

    void run() {
        while (at_ < text_.size()) {
            next();
        }
    }

private:
    void next() {
        const std::string_view rest = text_.substr(at_);
        if (is_digit(rest[0]) || (rest[0] == '.' && is_digit(peek(at_ + 1)))) {
            number();
        } else if (rest.starts_with("//")) {
            refuse("floor-division", span_to(at_ + 2));
        } else if (rest[0] == '=') {
            refuse("equals-sign", span_to(at_ + 1));
        } else if (const Symbol* symbol = symbol_at(rest)) {
            emit(symbol->kind, symbol->canonical, at_ + symbol->typed.size());
        } else if (const std::size_t spacing = spacing_at(rest)) {
            at_ += spacing;
        } else if (const std::size_t typeface = typeface_at(rest)) {
            styled_name(at_ + typeface);
        } else if (const std::size_t module = module_at(rest)) {
            qualified_name(at_ + module);
        } else if (is_letter(rest[0])) {
            names(at_);
        } else if (rest[0] == '\\' && is_letter(peek(at_ + 1))) {
            names(at_ + 1);
        } else {
            refuse_character(typed_, span_to(at_ + 1));
        }
    }

    void number() {
        std::size_t end = skip(is_digit, at_);
        if (peek(end) == '.') {
            end = skip(is_digit, end + 1);
        }
        if (peek(end) == 'e') { // without digits it is the constant, as in 2e^x
            const std::size_t digits = end + (peek(end + 1) == '+' || peek(end + 1) == '-' ? 2 : 1);
            end = is_digit(peek(digits)) ? skip(is_digit, digits) : end;
        }
        if (peek(end) == '.' && is_digit(peek(end + 1))) {
            end = skip(is_digit, end + 1);
            refuse("bad-number", span_to(end), text_to(end));
        }
        emit(Kind::number, text_to(end), end);
    }

    /// `\operatorname{erf}`
    void styled_name(std::size_t start) {
        const std::size_t end = skip(is_alphanumeric, start);
        if (peek(end) != '}' || end == start) {
            refuse("unclosed-bracket", span_to(start), "{");
        }
        emit(whole_word(start, end), end + 1);
    }

    /// `np.sin`
    void qualified_name(std::size_t start) {
        const std::size_t end = skip(is_alphanumeric, start);
        if (end == start) {
            refuse_name(text_to(end), span_to(end));
        }
        const Word& word = whole_word(start, end);
        emit(word.canonical == "sinc" ? *word_named(normalized_sinc) : word, end);
    }

    /// A run of letters. Only its last name can go on with digits, as in `xlog10(x)`.
    void names(std::size_t start) {
        const std::size_t letters_end = skip(is_letter, start);
        const std::size_t digits_end = skip(is_digit, letters_end);
        // In exp2x, in LaTeX's \log2x and in log2.5, the 2 belongs to the argument.
        const bool only_in_calls = start > at_ || text_to(letters_end).ends_with("exp");
        const bool digits_apart =
            peek(digits_end) == '.' || (only_in_calls && !call_at(digits_end));
        for (const std::size_t end : {skip(is_letter, digits_end), digits_end, letters_end}) {
            if (digits_apart && end > letters_end) {
                continue;
            }
            const std::vector<const Word*> words = split_words(text_.substr(start, end - start));
            if (words.empty()) {
                continue;
            }
            // log3(x), sin2(x), sine(x) and loge(x) do not mean log(3x), sin(2x), sin(ex), log(ex).
            if (end < digits_end && words.back()->kind == Kind::function && call_at(digits_end)) {
                refuse("digits-after-name", span_to(digits_end), words.back()->typed,
                       text_.substr(end, digits_end - end));
            }
            if (peek(end) != '^' &&
                (text_to(end).ends_with("sine") || text_to(end).ends_with("loge"))) {
                break;
            }
            for (const Word* word : words) {
                start += word->typed.size();
                emit(*word, start);
            }
            return;
        }
        refuse_name(text_to(letters_end), span_to(letters_end));
    }

    [[nodiscard]] const Word& whole_word(std::size_t start, std::size_t end) const {
        const std::string_view name = text_.substr(start, end - start);
        const Word* word = word_named(name);
        if (word == nullptr) {
            refuse_name(name, spelling_.origin(start, end));
        }
        return *word;
    }

    static bool is_alphanumeric(char c) { return is_letter(c) || is_digit(c); }

    [[nodiscard]] char peek(std::size_t at) const { return at < text_.size() ? text_[at] : '\0'; }
    [[nodiscard]] Span span_to(std::size_t end) const { return spelling_.origin(at_, end); }
    [[nodiscard]] std::string_view text_to(std::size_t end) const {
        return text_.substr(at_, end - at_);
    }
    [[nodiscard]] bool call_at(std::size_t at) const {
        return peek(at) == '(' || text_.substr(at).starts_with("\\left(");
    }
    [[nodiscard]] std::size_t skip(bool (*belongs)(char), std::size_t at) const {
        while (belongs(peek(at))) {
            ++at;
        }
        return at;
    }

    void emit(const Word& word, std::size_t end) { emit(word.kind, word.canonical, end); }
    void emit(Kind kind, std::string_view text, std::size_t end) {
        tokens_.push_back({kind, text, span_to(end)});
        at_ = end;
    }

    std::u16string_view typed_;
    const Spelling& spelling_;
    std::string_view text_;
    std::vector<Token>& tokens_;
    std::size_t at_ = 0;
};

} // namespace

Tokens tokenize(std::u16string_view typed, const Spelling& spelling) {
    Tokens tokens;
    try {
        Lexer(typed, spelling, tokens.list).run();
    } catch (const Fault&) {
        tokens.fault = std::current_exception();
    }
    tokens.list.push_back({Kind::end, {}, {typed.size(), typed.size()}});
    pair_bars(tokens.list);
    return tokens;
}

} // namespace uat
