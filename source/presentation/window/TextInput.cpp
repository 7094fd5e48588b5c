#include "presentation/window/TextInput.h"

#include "files/PlainText.h"

#include <algorithm>
#include <array>

namespace maniple
{
namespace
{

struct EditingKey
{
	SDL_Keycode key;
	const char* plain;
	const char* withControl = nullptr;
	const char* withShift = nullptr; ///< Where Shift does more than select.
};

constexpr std::array<EditingKey, 11> EditingKeys{{{SDLK_LEFT, "left", "wordLeft"}, {SDLK_RIGHT, "right", "wordRight"},
	{SDLK_HOME, "home", "home"}, {SDLK_END, "end", "end"}, {SDLK_BACKSPACE, "erase", "eraseWord"},
	{SDLK_DELETE, "delete", "deleteWord", "cut"}, {SDLK_INSERT, nullptr, "copy", "paste"},
	{SDLK_a, nullptr, "selectAll"}, {SDLK_c, nullptr, "copy"}, {SDLK_x, nullptr, "cut"}, {SDLK_v, nullptr, "paste"}}};

/// Null if the key does no editing.
const char* FindEdit(const SDL_Keysym& key)
{
	// On a layout with no Latin letters, the shortcuts are where a US keyboard has them.
	const bool isOtherLetter = key.sym > 0x7F && key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z &&
		(key.sym & SDLK_SCANCODE_MASK) == 0;
	const SDL_Keycode code = isOtherLetter ? 'a' + (key.scancode - SDL_SCANCODE_A) : key.sym;
	const auto* found = std::ranges::find(EditingKeys, code, &EditingKey::key);
	if (found == EditingKeys.end())
		return nullptr;
	if (key.mod & KMOD_CTRL)
		return found->withControl;
	return (key.mod & KMOD_SHIFT) && found->withShift ? found->withShift : found->plain;
}

std::string ReadClipboard()
{
	constexpr std::size_t MaxBytes = 64 << 10;
	const std::unique_ptr<char, SdlDeleter<&SDL_free>> held(SDL_GetClipboardText());
	std::string_view text = held ? held.get() : "";
	if (text.size() > MaxBytes)
		text = text.substr(0, std::min(MaxBytes, FindNonUtf8(text.substr(0, MaxBytes))));
	return DecodeWindowsBytes(text);
}

} // namespace

void TextInput::ConnectInputMethod(SDL_Window* window)
{
	// Otherwise a long composition comes in pieces.
	SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
	overX11 = X11InputMethod::Connect(window);
}

void TextInput::HandleEvent(const SDL_Event& event)
{
	if (event.type == SDL_KEYDOWN)
		HandleKey(event.key.keysym);
	else if (event.type == SDL_TEXTINPUT)
		Insert(event.text.text);
	else if (event.type == SDL_TEXTEDITING)
		Compose(event.edit.text, event.edit.start);
	else if (event.type == SDL_TEXTEDITING_EXT)
		Compose(std::unique_ptr<char, SdlDeleter<&SDL_free>>(event.editExt.text).get(), event.editExt.start);
}

void TextInput::HandleKey(const SDL_Keysym& key)
{
	const char* edit = composition.empty() ? FindEdit(key) : nullptr;
	if (edit && edit != std::string_view("paste"))
		edits.push_back({{"type", edit}, {"selects", (key.mod & KMOD_SHIFT) != 0}});
	else if (edit && fieldCaret)
		edits.push_back({{"type", "insert"}, {"text", ReadClipboard()}});
}

void TextInput::Insert(const std::string& inserted)
{
	composition.clear();
	text += inserted;
	edits.push_back({{"type", "insert"}, {"text", inserted}});
}

void TextInput::Compose(const std::string& unfinished, int caret)
{
	composition = DecodeWindowsBytes(unfinished);
	compositionCaret = caret;
}

void TextInput::MoveCaret()
{
	if (nextCaret && !(fieldCaret && SDL_RectEquals(&*nextCaret, &*fieldCaret)))
		SDL_SetTextInputRect(&*nextCaret);
	if (fieldCaret && !nextCaret && !std::exchange(composition, {}).empty())
		SDL_ClearComposition();
	fieldCaret = std::exchange(nextCaret, std::nullopt);
	if (overX11)
		overX11->SetCaret(fieldCaret);
}

json::object TextInput::Collect()
{
	MoveCaret();
	mayCopy = std::ranges::any_of(
		edits, [](const json::value& edit) { return edit.at("type") == "copy" || edit.at("type") == "cut"; });
	return {{"text", std::exchange(text, {})}, {"edits", std::exchange(edits, {})},
		{"composition", {{"text", composition}, {"caret", compositionCaret}}}};
}

void TextInput::Copy(const std::string& copied) const
{
	if (mayCopy)
		SDL_SetClipboardText(copied.c_str());
}

} // namespace maniple
