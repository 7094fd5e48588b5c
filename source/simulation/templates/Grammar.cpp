#include "simulation/templates/Grammar.h"

#include "core/Text.h"

#include <libxml/globals.h>
#include <libxml/relaxng.h>
#include <libxml/tree.h>

namespace maniple
{
namespace
{

template<class T>
std::unique_ptr<T, void (*)(T*)> Own(T* pointer, void (*release)(T*))
{
	if (!pointer)
		throw std::bad_alloc();
	return {pointer, release};
}

const xmlChar* Chars(const std::string& text)
{
	return reinterpret_cast<const xmlChar*>(text.c_str());
}

void KeepFirstMessage(void* target, xmlErrorPtr error)
{
	if (std::string& message = *static_cast<std::string*>(target); message.empty() && error->message)
		message = Trim(error->message);
}

/// libxml2 refuses a decimal of more than 24 digits. This gives one that has no more, and lies on the same side of any
/// usual limit. Other text stays.
std::string ShortenDecimal(const std::string& text)
{
	constexpr std::size_t MaxDigits = 24;
	if (text.size() <= MaxDigits || !Fixed::IsDecimal(text))
		return text;
	const std::size_t first = std::min(text.find_first_not_of("+-0"), text.size());
	const std::size_t point = std::min(text.find('.'), text.size());
	if (point >= first + MaxDigits)
		return text.substr(0, first + MaxDigits);
	std::string shortened = text.substr(0, first + MaxDigits);
	if (text.find_first_not_of('0', shortened.size()) != std::string::npos)
		shortened += '1';
	return shortened;
}

void Fill(xmlNodePtr element, const ParamNode& node, bool shortens)
{
	const auto textOf = [&](const ParamNode& each) { return shortens ? ShortenDecimal(each.text) : each.text; };
	if (!node.text.empty())
		xmlAddChild(element, xmlNewText(Chars(textOf(node))));
	for (const ParamNode& child : node.children)
		if (child.IsAttribute())
			xmlNewProp(element, Chars(child.name) + 1, Chars(textOf(child)));
		else
			Fill(xmlNewChild(element, nullptr, Chars(child.name), nullptr), child, shortens);
}

bool Validate(xmlRelaxNGPtr grammar, const ParamNode& node, bool shortens)
{
	const auto document = Own(xmlNewDoc(nullptr), &xmlFreeDoc);
	xmlNodePtr root = xmlNewDocNode(document.get(), nullptr, Chars("Root"), nullptr);
	xmlDocSetRootElement(document.get(), root);
	Fill(root, node, shortens);
	const auto validator = Own(xmlRelaxNGNewValidCtxt(grammar), &xmlRelaxNGFreeValidCtxt);
	xmlRelaxNGSetValidStructuredErrors(
		validator.get(), [](void*, xmlErrorPtr) {}, nullptr);
	return xmlRelaxNGValidateDoc(validator.get(), document.get()) == 0;
}

} // namespace

std::string WrapInGrammar(std::string_view content)
{
	return fmt::format(
		R"(<grammar xmlns="http://relaxng.org/ns/structure/1.0" xmlns:a="urn:maniple:annotations" )"
		R"(datatypeLibrary="http://www.w3.org/2001/XMLSchema-datatypes">)"
		R"(<start><element name="Root">{}</element></start>)"
		R"(<define name="decimal"><data type="decimal"/></define>)"
		R"(<define name="nonNegativeDecimal"><data type="decimal"><param name="minInclusive">0</param></data></define>)"
		R"(<define name="positiveDecimal"><data type="decimal"><param name="minExclusive">0</param></data></define>)"
		R"(<define name="fixed"><data type="decimal"><param name="minInclusive">-32768</param>)"
		R"(<param name="maxExclusive">32768</param></data></define>)"
		R"(<define name="positiveFixed"><data type="decimal"><param name="minInclusive">0.0001</param>)"
		R"(<param name="maxExclusive">32768</param></data></define>)"
		R"(<define name="nonNegativeFixed"><data type="decimal"><param name="minInclusive">0</param>)"
		R"(<param name="maxExclusive">32768</param></data></define>)"
		R"(<define name="templateName"><text/></define><define name="filePath"><text/></define>)"
		R"(<define name="anything"><zeroOrMore><choice><attribute><anyName/></attribute><text/>)"
		R"(<element><anyName/><ref name="anything"/></element></choice></zeroOrMore></define>)"
		R"(</grammar>)",
		content);
}

Grammar::Grammar(std::string_view content)
{
	const std::string text = WrapInGrammar(content);
	const auto parser =
		Own(xmlRelaxNGNewMemParserCtxt(text.data(), static_cast<int>(text.size())), &xmlRelaxNGFreeParserCtxt);
	std::string message;
	xmlRelaxNGSetParserStructuredErrors(parser.get(), &KeepFirstMessage, &message);
	compiled.reset(xmlRelaxNGParse(parser.get()), &xmlRelaxNGFree);
	if (!compiled)
		throw Error("{}", message);
}

bool Grammar::Accepts(const ParamNode& node) const
{
	return Validate(compiled.get(), node, false) || Validate(compiled.get(), node, true);
}

} // namespace maniple
