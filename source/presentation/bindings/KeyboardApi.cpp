#include "presentation/bindings/InterfaceApi.h"
#include "presentation/window/Input.h"

namespace maniple
{

void DefineKeyboardApi(Realm& realm, TextInput* typing, const Display* display, Translator* translator)
{
	const ScriptValue keyboard = DefineApiObject(realm, "Keyboard",
		{"The keyboard's layout, and what a text field of your own needs. `Actions` and `Controls.Field` use it."});
	DefineApi(realm, keyboard, "GetLabel",
		{"(input: string): string",
			"What the player's layout has on a key, such as `Z` for `W` on a French keyboard, in the player's "
			"language."},
		[translator](const std::string& input) {
			const std::string label = LabelInput(input);
			const std::string* translated = translator->Find(Translator::Order::EngineFirst, {"key", label});
			return translated ? *translated : label;
		});
	DefineApi(realm, keyboard, "SetCaret",
		{"(x: number, y: number, height: number): void",
			"Says that a text field has the keyboard in this frame. The input method shows its choices by that place, "
			"and a paste becomes one of the next frame's `edits`."},
		[typing, display](float x, float y, float height) {
			const auto toPoints = [&](float units) {
				return static_cast<int>(std::clamp(units / display->ToUnits(1, 1).x, -30000.F, 30000.F));
			};
			typing->SetCaret({toPoints(x), toPoints(y), 1, toPoints(height)});
		});
	DefineApi(realm, keyboard, "Copy",
		{"(text: string): void",
			"Puts text on the clipboard. It works only in a frame whose `edits` have a `copy` or a `cut`."},
		[typing](const std::string& text) { typing->Copy(text); });
}

} // namespace maniple
