#include "presentation/bindings/InterfaceApi.h"

namespace maniple
{
namespace
{

constexpr const char* LocaleTypes = R"(
/** What to put in place of each `{name}` in a text. */
type TextValues = Record<string, unknown>;

/** The text in the player's language, or as it is if it has no translation. */
declare function gettext(text: string, values?: TextValues): string;

/** As `gettext`, for a text that has other meanings in other contexts. */
declare function pgettext(context: string, text: string, values?: TextValues): string;

/** As `gettext`, in the plural form that suits the count, which also fills `{count}`. */
declare function ngettext(singular: string, plural: string, count: number, values?: TextValues): string;

/** As `ngettext`, with a context. */
declare function npgettext(context: string, singular: string, plural: string, count: number, values?: TextValues): string;

/** Gives the text back as it is, and has `maniple strings` list it. It is for text that goes to `gettext` later. */
declare function gettext_noop(text: string, context?: string): string;
)";

/// Does the work of one realm's `gettext` and its kin.
struct ScriptTranslator
{
	std::string Translate(const MessageKey& key, const std::string& untranslated, const ScriptValue& values,
		const ScriptValue& count = {}) const
	{
		const std::string* found = translator->Find(order, key);
		return FillPlaceholders(
			found ? *found : untranslated, [&](std::string_view name) -> std::optional<std::string> {
				ScriptValue value = values.IsObject() ? values.Get(name) : ScriptValue();
				if (value.IsUndefined() && name == "count")
					value = count;
				if (value.IsUndefined())
					return std::nullopt;
				// Unicode's isolates keep a name in Latin letters from turning the sentence around it.
				const bool isolates = found && value.IsString() && translator->IsRightToLeft();
				return isolates ? "\u2068" + value.ToText() + "\u2069" : value.ToText();
			});
	}

	std::string TranslatePlural(const std::string& context, const std::string& singular, const std::string& plural,
		double count, const ScriptValue& values) const
	{
		// gettext's rules know only whole numbers. A fraction is never a singular.
		const auto whole = static_cast<std::uint64_t>(std::min(std::abs(count), 1e18));
		const std::uint64_t n = std::trunc(count) == count ? whole : std::max<std::uint64_t>(whole, 2);
		return Translate({context, singular, n}, n == 1 ? singular : plural, values, ScriptValue::Number(count));
	}

	Translator* translator;
	Translator::Order order;
};

/// Globals that are not enumerable, as the built-ins are. A mod's own function of the same name replaces one.
void DefineHiddenGlobals(Realm& realm, const ScriptValue& functions)
{
	for (const std::string& name : functions.Keys())
	{
		const ScriptValue property = realm.NewObject();
		property.Define("value", functions.Get(name));
		property.Define("writable", ScriptValue::Boolean(true));
		property.Define("configurable", ScriptValue::Boolean(true));
		realm.Global().Get("Object").CallMethod("defineProperty", {realm.Global(), realm.NewString(name), property});
	}
}

} // namespace

void DefineLocaleApi(Realm& realm, Translator* translator, Translator::Order order)
{
	const ScriptValue locale =
		DefineApiObject(realm, "Locale", {"The player's language, which `gettext` translates into.", LocaleTypes});
	DefineApi(realm, locale, "GetLanguage", {"(): string", "Its code, such as `de` or `pt_BR`."},
		[translator] { return translator->GetLanguage(); });
	DefineApi(realm, locale, "IsRightToLeft",
		{"(): boolean", "Whether it is written from right to left, and there is a translation into it."},
		[translator] { return translator->IsRightToLeft(); });

	using Text = const std::string&;
	const ScriptTranslator own{translator, order};
	const ScriptValue functions = realm.NewObject();
	DefineFunction(realm, functions, "gettext", [own](Text text, const ScriptValue& values) {
		return own.Translate({"", text}, text, values);
	});
	DefineFunction(realm, functions, "pgettext", [own](Text context, Text text, const ScriptValue& values) {
		return own.Translate({context, text}, text, values);
	});
	DefineFunction(
		realm, functions, "ngettext", [own](Text singular, Text plural, double count, const ScriptValue& values) {
			return own.TranslatePlural("", singular, plural, count, values);
		});
	DefineFunction(realm, functions, "npgettext",
		[own](Text context, Text singular, Text plural, double count, const ScriptValue& values) {
			return own.TranslatePlural(context, singular, plural, count, values);
		});
	DefineFunction(realm, functions, "gettext_noop", [](const ScriptValue& text) { return text; });
	DefineHiddenGlobals(realm, functions);
}

} // namespace maniple
