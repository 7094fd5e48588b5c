#include "presentation/window/X11InputMethod.h"

#include <SDL_syswm.h>
#include <X11/Xutil.h>
#include <algorithm>
#include <bitset>
#include <clocale>
#include <span>
#include <unicode/unistr.h>
#include <unicode/utf8.h>
#include <utility>
#include <vector>

namespace maniple
{
namespace
{

bool VariableHas(const char* variable, std::string_view part)
{
	const char* value = SDL_getenv(variable);
	return value && std::string_view(value).find(part) != std::string_view::npos;
}

/// Xlib takes the locale when the connection is opened, and the rest of the program must keep its own.
XIM OpenInUtf8(::Display* display)
{
	const std::string before = std::setlocale(LC_CTYPE, nullptr);
	const char* chosen = std::setlocale(LC_CTYPE, "");
	if (!chosen || !std::string_view(chosen).ends_with("8"))
		std::setlocale(LC_CTYPE, "C.UTF-8");
	XSetLocaleModifiers("");
	XIM method = XOpenIM(display, nullptr, nullptr, nullptr);
	std::setlocale(LC_CTYPE, before.c_str());
	return method;
}

/// Adds an event to SDL's queue, past its filter.
void Enqueue(SDL_Event event)
{
	SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0);
}

void EnqueueText(std::string_view text)
{
	while (!text.empty())
	{
		SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
		std::size_t length = std::min(text.size(), sizeof event.text.text - 1);
		while (length > 1 && length < text.size() && U8_IS_TRAIL(text[length]))
			--length;
		text.remove_prefix(text.copy(event.text.text, length));
		Enqueue(event);
	}
}

void EnqueueKey(XKeyEvent& key)
{
	const KeySym symbol = XLookupKeysym(&key, 0);
	const char* name = symbol == XK_KP_Enter ? "Keypad Enter"
		: symbol == XK_Prior                 ? "PageUp"
		: symbol == XK_Next                  ? "PageDown"
											 : XKeysymToString(symbol);
	// X and SDL both number the keys of Latin-1 as Unicode does.
	const SDL_Keycode code = symbol <= 0xFF ? static_cast<SDL_Keycode>(symbol) : SDL_GetKeyFromName(name);
	const auto modifiers =
		static_cast<Uint16>((key.state & ShiftMask ? KMOD_LSHIFT : 0) | (key.state & ControlMask ? KMOD_LCTRL : 0));
	const bool isPress = key.type == KeyPress;
	if (code != SDLK_UNKNOWN)
		Enqueue({.key = {.type = isPress ? SDL_KEYDOWN : SDL_KEYUP,
					 .state = isPress,
					 .keysym = {SDL_GetScancodeFromKey(code), code, modifiers}}});
}

class XimConnection : public X11InputMethod
{
public:
	XimConnection(SDL_Window* owner, const SDL_SysWMinfo& system) :
		window(owner), method(OpenInUtf8(system.info.x11.display))
	{
		if (!method)
			return;
		XIMCallback onEnd{reinterpret_cast<XPointer>(this), &Forget};
		XSetIMValues(method, XNDestroyCallback, &onEnd, nullptr);
		CreateContext(system.info.x11.window);
		if (!context)
			return;
		XUnsetICFocus(context);
		// Setting a filter empties the queue, which by now lists the controllers.
		std::vector<SDL_Event> waiting(256);
		const int count = SDL_PeepEvents(waiting.data(), 256, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT);
		SDL_SetEventFilter(
			[](void* self, SDL_Event* event) { return int{static_cast<XimConnection*>(self)->Filter(*event)}; }, this);
		SDL_PeepEvents(waiting.data(), count, SDL_ADDEVENT, 0, 0);
		SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
	}
	XimConnection(const XimConnection&) = delete;
	XimConnection& operator=(const XimConnection&) = delete;

	~XimConnection() override
	{
		if (isFiltering)
			SDL_SetEventFilter(nullptr, nullptr);
		if (context)
			XDestroyIC(context);
		if (method)
			XCloseIM(method);
	}

	bool IsOpen() const { return context != nullptr; }

	void SetCaret(const std::optional<SDL_Rect>& caret) override
	{
		SetFocus(caret && SDL_GetKeyboardFocus() == window);
		if (!caret || !hasFocus)
			return;
		const XPoint next{static_cast<short>(caret->x), static_cast<short>(caret->y + caret->h)};
		if (const XPoint last = std::exchange(spot, next); last.x == next.x && last.y == next.y)
			return;
		const List place(XVaCreateNestedList(0, XNSpotLocation, &spot, nullptr));
		XSetICValues(context, XNPreeditAttributes, place.get(), nullptr);
	}

private:
	using List = std::unique_ptr<void, SdlDeleter<&XFree>>;

	static XimConnection& Of(XPointer self) { return *reinterpret_cast<XimConnection*>(self); }

	/// For when the input method ends. Xlib has freed both by then.
	static void Forget(XIM, XPointer self, XPointer)
	{
		Of(self).method = nullptr;
		Of(self).context = nullptr;
		Of(self).hasFocus = false;
		Of(self).ClearComposition();
	}

	/// The composition is drawn in the field if the input method allows, and else in a window of its own.
	void CreateContext(::Window target)
	{
		const auto self = reinterpret_cast<XPointer>(this);
		XICCallback start{self, [](XIC, XPointer, XPointer) { return -1; }};
		XIMCallback done{self, [](XIM, XPointer own, XPointer) { Of(own).ClearComposition(); }};
		XIMCallback draw{self, [](XIM, XPointer own, XPointer change) {
							 Of(own).ChangeComposition(*reinterpret_cast<XIMPreeditDrawCallbackStruct*>(change));
						 }};
		XIMCallback caret{self, [](XIM, XPointer, XPointer) {}};
		const List callbacks(XVaCreateNestedList(0, XNPreeditStartCallback, &start, XNPreeditDoneCallback, &done,
			XNPreeditDrawCallback, &draw, XNPreeditCaretCallback, &caret, nullptr));
		XIMStyles* styles = nullptr;
		XGetIMValues(method, XNQueryInputStyle, &styles, nullptr);
		const List freed(styles);
		constexpr XIMStyle InField = XIMPreeditCallbacks | XIMStatusNothing;
		if (styles && std::ranges::count(std::span(styles->supported_styles, styles->count_styles), InField) > 0)
			context = XCreateIC(method, XNInputStyle, InField, XNClientWindow, target, XNFocusWindow, target,
				XNPreeditAttributes, callbacks.get(), nullptr);
		else
			context = XCreateIC(method, XNInputStyle, XIMStyle{XIMPreeditNothing | XIMStatusNothing}, XNClientWindow,
				target, XNFocusWindow, target, nullptr);
		isFiltering = context != nullptr;
	}

	void SetFocus(bool wanted)
	{
		if (!context || std::exchange(hasFocus, wanted) == wanted)
			return;
		if (wanted)
			return XSetICFocus(context);
		XFree(Xutf8ResetIC(context));
		XUnsetICFocus(context);
		ClearComposition();
	}

	void ClearComposition() { ChangeComposition({.chg_length = composition.length()}); }

	void ChangeComposition(const XIMPreeditDrawCallbackStruct& change)
	{
		const char* inserted =
			change.text && !change.text->encoding_is_wchar ? change.text->string.multi_byte : nullptr;
		const std::int32_t first = composition.moveIndex32(0, change.chg_first);
		composition.replaceBetween(first, composition.moveIndex32(first, change.chg_length),
			icu::UnicodeString::fromUTF8(inserted ? inserted : ""));
		std::string text;
		Enqueue({.editExt = {.type = SDL_TEXTEDITING_EXT,
					 .text = SDL_strdup(composition.toUTF8String(text).c_str()),
					 .start = change.caret}});
	}

	void TakeCommitted(XKeyEvent& key)
	{
		std::string text(4096, '\0');
		Status status = XLookupNone;
		const int length =
			Xutf8LookupString(context, &key, text.data(), static_cast<int>(text.size()), nullptr, &status);
		if (status == XLookupChars || status == XLookupBoth)
			EnqueueText(std::string_view(text).substr(0, static_cast<std::size_t>(length)));
	}

	/// Whether to keep one of SDL's events. SDL reports even the keys that the input method takes, so the presses that
	/// count are those which the input method hands back.
	bool Filter(SDL_Event& event)
	{
		// Xlib gives keys to the context that took the focus last, and SDL's own has just done so.
		if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED)
			SetFocus(false);
		if (event.type == SDL_KEYDOWN)
			return !hasFocus ||
				(event.key.keysym.scancode >= SDL_SCANCODE_LCTRL && event.key.keysym.scancode <= SDL_SCANCODE_RGUI);
		// SDL looks a commit up in its own context, which knows nothing of it, and may get stray bytes.
		if (event.type != SDL_SYSWMEVENT)
			return event.type != SDL_TEXTINPUT || !isInCommit;
		XKeyEvent& key = event.syswm.msg->msg.x11.event.xkey;
		isInCommit = key.type == KeyPress && key.keycode == 0 && context;
		if (isInCommit)
			TakeCommitted(key);
		else if (key.type == KeyPress && hasFocus)
		{
			handedBack.set(key.keycode % handedBack.size());
			EnqueueKey(key);
		}
		else if (key.type == KeyRelease && handedBack[key.keycode % handedBack.size()])
		{
			// SDL may have reported the release before the press came back.
			handedBack.reset(key.keycode % handedBack.size());
			EnqueueKey(key);
		}
		return false;
	}

	SDL_Window* window;
	XIM method;
	XIC context = nullptr;
	icu::UnicodeString composition;
	std::bitset<256> handedBack; ///< By key code: whose press has come back from the input method, and no release.
	XPoint spot{};
	bool hasFocus = false;
	bool isFiltering = false;
	bool isInCommit = false; ///< Whether the X event that SDL is handling brings finished text.
};

} // namespace

std::unique_ptr<X11InputMethod> X11InputMethod::Connect(SDL_Window* window)
{
	SDL_SysWMinfo system{};
	SDL_VERSION(&system.version);
	if (!(VariableHas("XMODIFIERS", "@im=ibus") || VariableHas("XMODIFIERS", "@im=fcitx")) ||
		!VariableHas("DBUS_SESSION_BUS_ADDRESS", "disabled:") || !SDL_GetWindowWMInfo(window, &system) ||
		system.subsystem != SDL_SYSWM_X11)
		return nullptr;
	auto connection = std::make_unique<XimConnection>(window, system);
	return connection->IsOpen() ? std::move(connection) : nullptr;
}

} // namespace maniple
