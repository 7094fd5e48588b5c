#include "files/Xml.h"

#include "core/Text.h"
#include "files/Limits.h"
#include "files/PlainText.h"

#include <algorithm>
#include <climits>
#include <libxml/parser.h>
#include <libxml/parserInternals.h>
#include <memory>
#include <optional>

namespace maniple
{
namespace
{

const char* Chars(const xmlChar* text)
{
	return reinterpret_cast<const char*>(text);
}

std::string FullName(const xmlChar* prefix, const xmlChar* name)
{
	return prefix ? fmt::format("{}:{}", Chars(prefix), Chars(name)) : Chars(name);
}

std::string Escape(std::string_view text)
{
	std::string escaped;
	for (const char letter : text)
	{
		if (letter == '<' || letter == '>' || letter == '&' || letter == '"')
			escaped += fmt::format("&#{};", static_cast<int>(letter));
		else
			escaped += letter;
	}
	return escaped;
}

/// From here on libxml2 opens no file and no address, for anyone: a schema could ask it to, with `externalRef`.
void StartLibxml()
{
	[[maybe_unused]] static const bool started = [] {
		xmlInitParser();
		xmlSetExternalEntityLoader([](const char*, const char*, xmlParserCtxtPtr) { return xmlParserInputPtr(); });
		return true;
	}();
}

/// Whether the XML declaration says UTF-16, as it still does after `NormaliseText` has converted the file.
bool IsDeclaredUtf16(std::string_view bytes)
{
	return bytes.starts_with("<?xml") &&
		ToLowerCase(bytes.substr(0, bytes.find('>'))).find("utf-16") != std::string::npos;
}

/// The text with spaces for all but ASCII in comments, where libxml2 would refuse a byte that is not in the file's
/// encoding.
std::string BlankAccentsInComments(std::string text)
{
	for (std::size_t at = 0, end = 0; (at = text.find('<', end)) != std::string::npos;)
	{
		const std::string_view rest = std::string_view(text).substr(at);
		if (rest.starts_with("<!--"))
			for (end = text.find("-->", at + 4); at < std::min(end, text.size()); ++at)
				text[at] = (text[at] & 0x80) != 0 ? ' ' : text[at];
		else
			end = rest.starts_with("<![CDATA[") ? text.find("]]>", at) : at + 1;
	}
	return text;
}

/// libxml2 compares each attribute of an element with every other before it reports any, so they are counted first.
void CheckAttributeCounts(std::string_view bytes, const std::string& file)
{
	for (std::size_t start = bytes.find('<'), next = 0; start != std::string_view::npos; start = next)
	{
		next = bytes.find('<', start + 1);
		const std::string_view tag = bytes.substr(start, next - start);
		if (tag.size() <= limits::XmlAttributes || tag[1] == '!')
			continue;
		std::size_t count = 0;
		for (std::size_t at = 0; (at = tag.find_first_of("\"'>", at)) != std::string_view::npos && tag[at] != '>';)
		{
			if (++count > limits::XmlAttributes)
				throw Error({file, static_cast<std::uint32_t>(1 + std::count(bytes.data(), &tag[at], '\n'))},
					"this element has more than {} attributes", limits::XmlAttributes);
			at = std::min(tag.find(tag[at], at + 1), tag.size()) + 1;
		}
	}
}

/// Builds the tree from libxml2's events, because its own tree has no columns.
class Reader
{
public:
	explicit Reader(const std::string& name) : file(name) {}

	XmlElement Read(std::string_view bytes, bool build)
	{
		if (Trim(bytes).empty() || bytes.size() > INT_MAX)
			throw Error({file, 1, 1}, "{}", bytes.size() > INT_MAX ? "this file is too large" : "this file is empty");
		std::string blanked;
		if (FindNonUtf8(bytes) != std::string_view::npos)
			bytes = blanked = BlankAccentsInComments(std::string(bytes));
		CheckAttributeCounts(bytes, file);
		StartLibxml();
		const std::unique_ptr<xmlParserCtxt, void (*)(xmlParserCtxtPtr)> owner(
			xmlCreateMemoryParserCtxt(bytes.data(), static_cast<int>(bytes.size())), &xmlFreeParserCtxt);
		if (!owner)
			throw std::bad_alloc();
		parser = owner.get();
		xmlCtxtUseOptions(
			parser, XML_PARSE_NOENT | XML_PARSE_NONET | (IsDeclaredUtf16(bytes) ? XML_PARSE_IGNORE_ENC : 0));
		parser->userData = this;
		xmlSAXHandler& events = *parser->sax = {};
		events.initialized = XML_SAX2_MAGIC;
		events.serror = &OnError;
		events.entityDecl = &OnEntity;
		events.attributeDecl = &OnAttributeRule;
		if (build)
		{
			events.startElementNs = &OnStart;
			events.endElementNs = &OnEnd;
			events.characters = events.cdataBlock = events.ignorableWhitespace = &OnText;
		}
		xmlParseDocument(parser);
		if (!parser->wellFormed && !failure)
			Fail(parser->input->line, 0, "this is not well-formed XML");
		if (failure)
			throw Error(*failure);
		return build ? std::move(open.front().children.at(0)) : XmlElement{};
	}

private:
	void Fail(int line, int column, std::string message)
	{
		const SourcePosition where{file, static_cast<std::uint32_t>(line), static_cast<std::uint32_t>(column)};
		if (!failure)
			failure = {Severity::Error, where, std::move(message), {}};
	}

	void Stop(std::string message)
	{
		Fail(parser->input->line, 0, std::move(message));
		xmlStopParser(parser);
	}

	static void OnError(void* data, xmlErrorPtr error)
	{
		if (error->level >= XML_ERR_ERROR)
			static_cast<Reader*>(data)->Fail(error->line, error->int2,
				"this is not well-formed XML: " + Join(SplitWords(error->message ? error->message : ""), " "));
	}

	static void OnEntity(void* data, const xmlChar* name, int, const xmlChar*, const xmlChar*, xmlChar*)
	{
		static_cast<Reader*>(data)->Stop(
			fmt::format("XML entities cannot be declared; write the text of \"{}\" in its place", Chars(name)));
	}

	/// Refuses defaults for attributes: a long default on many short elements fills the memory, as entities can.
	static void OnAttributeRule(
		void* data, const xmlChar*, const xmlChar* name, int, int, const xmlChar* fallback, xmlEnumerationPtr choices)
	{
		xmlFreeEnumeration(choices);
		if (fallback)
			static_cast<Reader*>(data)->Stop(
				fmt::format("attributes cannot be given defaults; write \"{}\" on each element", Chars(name)));
	}

	static void OnStart(void* data, const xmlChar* name, const xmlChar* prefix, const xmlChar*, int, const xmlChar**,
		int attributeCount, int, const xmlChar** attributes)
	{
		Reader& reader = *static_cast<Reader*>(data);
		if (reader.open.size() > limits::XmlDepth)
			return reader.Stop(fmt::format("these elements nest more than {} deep", limits::XmlDepth));
		if (++reader.elements > limits::XmlElements)
			return reader.Stop(fmt::format("this file has more than {} elements", limits::XmlElements));
		XmlElement& element = reader.open.emplace_back();
		element.name = FullName(prefix, name);
		reader.Locate(element);
		element.attributes.reserve(static_cast<std::size_t>(attributeCount));
		// Five pointers each: name, prefix, namespace, start of the value, end of the value.
		for (; attributeCount > 0; --attributeCount, attributes += 5)
			element.attributes.push_back(
				{FullName(attributes[1], attributes[0]), std::string(Chars(attributes[3]), Chars(attributes[4]))});
	}

	static void OnEnd(void* data, const xmlChar*, const xmlChar*, const xmlChar*)
	{
		std::vector<XmlElement>& open = static_cast<Reader*>(data)->open;
		open[open.size() - 2].children.push_back(std::move(open.back()));
		open.pop_back();
	}

	static void OnText(void* data, const xmlChar* text, int size)
	{
		static_cast<Reader*>(data)->open.back().text.append(Chars(text), static_cast<std::size_t>(size));
	}

	/// The parser stands at the end of the start tag; the element's place is that of the last `<` before it.
	void Locate(XmlElement& element) const
	{
		const xmlParserInput& input = *parser->input;
		const std::string_view read(Chars(input.base), static_cast<std::size_t>(input.cur - input.base));
		const std::size_t start = std::min(read.rfind('<'), read.size());
		const std::string_view tag = read.substr(start);
		const auto breaks = static_cast<int>(std::count(tag.begin(), tag.end(), '\n'));
		element.line = static_cast<std::uint32_t>(input.line - breaks);
		element.column = static_cast<std::uint32_t>(breaks == 0 ? std::max(1, input.col - static_cast<int>(tag.size()))
																: static_cast<int>(start - read.rfind('\n', start)));
	}

	const std::string& file;
	xmlParserCtxt* parser = nullptr;
	std::vector<XmlElement> open{1}; ///< The open elements, below a stand-in for the document.
	std::size_t elements = 0;
	std::optional<Diagnostic> failure;
};

} // namespace

const std::string* XmlElement::FindAttribute(std::string_view attribute) const
{
	for (const XmlAttribute& candidate : attributes)
		if (candidate.name == attribute)
			return &candidate.value;
	return nullptr;
}

std::string XmlElement::ToString() const
{
	std::string xml = "<" + name;
	for (const XmlAttribute& attribute : attributes)
		xml += fmt::format(" {}=\"{}\"", attribute.name, Escape(attribute.value));
	xml += ">" + Escape(text);
	for (const XmlElement& child : children)
		xml += child.ToString();
	return xml + "</" + name + ">";
}

XmlElement ParseXml(std::string_view bytes, const std::string& file)
{
	return Reader(file).Read(bytes, true);
}

void CheckXml(std::string_view bytes, const std::string& file)
{
	Reader(file).Read(bytes, false);
}

} // namespace maniple
