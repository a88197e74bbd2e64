#include "viewer/keyboard.h"

#include <string.h>

enum { MOST_NUMBERS = 24, VT100 = 1, SIXEL_FEATURE = 4, CELL_SIZE_ANSWER = 6, LARGEST_CELL = 256 };

static size_t read_numbers(const char *text, long numbers[MOST_NUMBERS])
{
    size_t count = 0;
    for (text += *text == '?'; text && count < MOST_NUMBERS; count++) {
        char *end = NULL;
        numbers[count] = strtol(text, &end, 10);
        text = *end == ';' ? end + 1 : NULL;
    }
    return count;
}

static int key_of_number(long number)
{
    static const int keys[] = {[1] = KN_KEY_HOME,      [4] = KN_KEY_END,  [5] = KN_KEY_PAGE_UP,
                               [6] = KN_KEY_PAGE_DOWN, [7] = KN_KEY_HOME, [8] = KN_KEY_END};
    return number >= 0 && (size_t)number < KN_COUNT(keys) ? keys[number] : KN_KEY_NONE;
}

static int key_of_letter(char letter)
{
    static const char letters[] = "ABCDHF";
    static const int keys[] = {KN_KEY_UP,   KN_KEY_DOWN, KN_KEY_RIGHT,
                               KN_KEY_LEFT, KN_KEY_HOME, KN_KEY_END};
    const char *found = strchr(letters, letter);
    return found ? keys[found - letters] : KN_KEY_NONE;
}

static bool is_cell_side(long pixels)
{
    return pixels > 0 && pixels <= LARGEST_CELL;
}

static int finish_sequence(kn_keyboard *keyboard, char last)
{
    long numbers[MOST_NUMBERS] = {0};
    keyboard->sequence[keyboard->length] = '\0';
    keyboard->length = 0;
    size_t count = read_numbers(keyboard->sequence + 2, numbers);
    if (last == 'c') {
        keyboard->answered = true;
        /* No VT100 has sixel: that is how tmux answers, also across SSH. */
        for (size_t i = 1; i < count && numbers[0] != VT100; i++)
            keyboard->has_sixel |= numbers[i] == SIXEL_FEATURE;
    } else if (last == 't' && numbers[0] == CELL_SIZE_ANSWER && is_cell_side(numbers[1]) &&
               is_cell_side(numbers[2])) {
        keyboard->cell_height = (int)numbers[1];
        keyboard->cell_width = (int)numbers[2];
    }
    return last == '~' ? key_of_number(numbers[0]) : key_of_letter(last);
}

int kn_keyboard_feed(kn_keyboard *keyboard, char byte)
{
    const char delete_key = 127;
    if (byte == KN_KEY_ESCAPE) {
        int key = kn_keyboard_settle(keyboard);
        keyboard->sequence[keyboard->length++] = byte;
        return key;
    }
    if (!keyboard->length)
        return byte == delete_key ? KN_KEY_BACKSPACE : (unsigned char)byte;
    if (keyboard->length == 1 && byte != '[' && byte != 'O')
        keyboard->length = 0; /* a key with Alt */
    else if (keyboard->length > 1 && byte >= '@' && byte <= '~')
        return finish_sequence(keyboard, byte);
    else if (keyboard->length + 1 < sizeof keyboard->sequence)
        keyboard->sequence[keyboard->length++] = byte;
    return KN_KEY_NONE;
}

int kn_keyboard_settle(kn_keyboard *keyboard)
{
    bool alone = keyboard->length == 1;
    keyboard->length = 0;
    return alone ? KN_KEY_ESCAPE : KN_KEY_NONE;
}
