#include "check/code/literals.h"

#include "base/names.h"
#include "base/number.h"
#include "platform/compiler.h"

#include <string.h>

static const struct {
    const char *suffixes[16];
    const char *marks; /* what may start a literal or a comment */
} languages[] = {
    [KN_LIKE_C] = {{".c", ".cc", ".cpp", ".cxx", ".h", ".hpp", ".inl", ".m", ".mm", ".swift",
                    ".java", ".kt", ".cs", ".hx", ".as"},
                   "\"'/#"},
    [KN_JAVASCRIPT] = {{".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx"}, "\"'`/"},
    [KN_LUA] = {{".lua"}, "\"'-["},
    [KN_LIKE_PYTHON] = {{".py", ".gd", ".rb", ".coffee"}, "\"'#"},
    [KN_DATA] = {{".json", ".exportjson", ".xml", ".csd", ".tmx", ".exml"}, "\""},
};

kn_language kn_language_of(const char *path)
{
    for (size_t i = 0; i < KN_COUNT(languages); i++) {
        for (const char *const *suffix = languages[i].suffixes; *suffix; suffix++) {
            if (kn_ends_with_any_case(path, *suffix))
                return (kn_language)i;
        }
    }
    return KN_NO_LANGUAGE;
}

static const char *line_end(const char *at)
{
    return at + strcspn(at, "\r\n");
}

static const char *past(const char *at, const char *mark)
{
    const char *found = strstr(at, mark);
    return found ? found + strlen(mark) : at + strlen(at);
}

/* The end of Lua's [[ ]] or [==[ ]==], or NULL if none starts here. */
static const char *past_long_brackets(const char *at)
{
    size_t level = *at == '[' ? strspn(at + 1, "=") : 0;
    if (*at != '[' || at[level + 1] != '[')
        return NULL;
    while ((at = past(at, "]"))[0]) {
        if (strspn(at, "=") == level && at[level] == ']')
            return at + level + 1;
    }
    return at;
}

/* Code under `#if 0` is as good as a comment. */
static const char *past_disabled(const char *at)
{
    for (size_t depth = 1; depth && (at = past(at, "#"))[0];) {
        at += strspn(at, " \t");
        if (kn_starts_with(at, "if"))
            depth++;
        else if (kn_starts_with(at, "endif") || (depth == 1 && kn_starts_with(at, "el")))
            depth--;
    }
    return at;
}

/* `at` is one of the language's marks, and no quote. */
static const char *past_comment(const char *at, kn_language language)
{
    if (*at == '/')
        return at[1] == '/' ? line_end(at) : at[1] == '*' ? past(at + 2, "*/") : at + 1;
    if (*at == '#' && language == KN_LIKE_C)
        return kn_starts_with(at, "#if 0") && kn_is_blank(at[5]) ? past_disabled(at + 1) : at + 1;
    if (*at == '#')
        return line_end(at);
    bool dashes = at[0] == '-' && at[1] == '-';
    const char *end = past_long_brackets(dashes ? at + 2 : at);
    return end ? end : dashes ? line_end(at) : at + 1;
}

/* Only a template goes past its line, so a quote in a regular expression misleads for no longer. */
static const char *closing_quote(const char *open)
{
    const char *at = open + 1;
    while (*at && *at != *open && (*at != '\n' || *open == '`'))
        at += 1 + (*at == '\\' && at[1]);
    return at;
}

void kn_each_literal(const char *source, kn_language language,
                     void (*visit)(void *context, kn_literal literal), void *context)
{
    const char *marks = languages[language].marks;
    for (const char *at = source; *(at += strcspn(at, marks));) {
        if (*at != '"' && *at != '\'' && *at != '`') {
            at = past_comment(at, language);
            continue;
        }
        const char *close = closing_quote(at);
        if (*close == *at)
            visit(context, (kn_literal){at + 1, (size_t)(close - at - 1)});
        at = close + (*close != '\0');
    }
}
