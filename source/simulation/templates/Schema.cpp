#include "simulation/templates/Schema.h"

#include "core/Text.h"
#include "files/PlainText.h"

#include <algorithm>

namespace maniple
{
namespace
{

void DropAnnotations(XmlElement& pattern)
{
	std::erase_if(pattern.children, [](const XmlElement& child) { return child.name.starts_with("a:"); });
	std::erase_if(pattern.attributes, [](const XmlAttribute& each) { return each.name.starts_with("a:"); });
	std::ranges::for_each(pattern.children, &DropAnnotations);
}

XmlElement& RootOf(XmlElement& grammar)
{
	return grammar.children.front().children.front();
}

XmlElement ParseGrammar(std::string_view fragment)
{
	XmlElement grammar = ParseXml(WrapInGrammar(fmt::format("<interleave>{}</interleave>", fragment)), "");
	DropAnnotations(grammar);
	if (XmlElement& content = RootOf(grammar).children.front(); content.children.empty())
		content.children.push_back({"empty"});
	return grammar;
}

bool IsNameClass(const XmlElement& pattern)
{
	return pattern.name == "anyName" || pattern.name == "nsName" || pattern.name == "name" ||
		(pattern.name == "choice" && !pattern.children.empty() && IsNameClass(pattern.children.front()));
}

/// The pattern for what a declared element or attribute holds.
std::string ContentOf(const XmlElement& declaration)
{
	std::string content;
	for (const XmlElement& child : declaration.children)
		if (!IsNameClass(child))
			content += child.ToString();
	return content.empty() ? "<text/>" : content;
}

std::string Show(const std::string& name)
{
	return name.starts_with('@') ? "the attribute " + name.substr(1) : "<" + name + ">";
}

std::string DescribeData(const XmlElement& data)
{
	static const std::map<std::string, std::string> words{{"decimal", "a number"}, {"float", "a number"},
		{"boolean", "true or false"}, {"integer", "a whole number"}, {"nonNegativeInteger", "a whole number from 0 up"},
		{"positiveInteger", "a whole number from 1 up"}, {"minInclusive", "at least"}, {"minExclusive", "above"},
		{"maxInclusive", "at most"}, {"maxExclusive", "below"}};
	const auto say = [](const std::string* word, const char* prefix) {
		return !word ? "" : words.contains(*word) ? words.at(*word) : prefix + *word;
	};
	std::string text = say(data.FindAttribute("type"), "of the type ");
	for (const XmlElement& limit : data.children)
		text += fmt::format(", {} {}", say(limit.FindAttribute("name"), "with "), Trim(limit.text));
	return text;
}

/// What a pattern lets a node hold, flattened. It is looser than the pattern, and serves only to word a refusal.
struct Outline
{
	struct Child
	{
		std::string name; ///< Empty for any element, "@" for any attribute.
		const XmlElement* declaration = nullptr;
		bool required = false;
	};

	std::vector<Child> children;
	std::vector<std::vector<std::string>> choices; ///< Of children, one of which is required.
	std::vector<std::string> texts; ///< The forms that its text can take, in words.
	bool takesAnyText = false;
};

/// Finds the cause of a refusal, by asking libxml2 about smaller and smaller parts.
class Explainer
{
public:
	explicit Explainer(const XmlElement& whole) : grammar(whole) {}

	void Explain(const ParamNode& node, const XmlElement& declaration, const std::string& path)
	{
		Outline outline;
		for (const XmlElement& pattern : declaration.children)
			Collect(pattern, true, outline);
		const std::size_t before = problems.size();
		std::vector<std::string> misspelt;
		for (const ParamNode& child : node.children)
			ExplainChild(child, outline, path, misspelt);
		ExplainOmissions(node, outline, path, misspelt);
		if (!node.text.empty() && outline.texts.empty() && !outline.takesAnyText)
			Add(node, fmt::format("{} takes no text, but holds {}", path, Quote(node.text)));
		if (problems.size() > before)
			return;
		if (!outline.texts.empty())
			Add(node,
				fmt::format("{} is {}, but must be {}{}", path, node.text.empty() ? "empty" : Quote(node.text),
					Join(outline.texts, " or "), HintAtDecimalComma(node.text)),
				node.text.empty());
		else
			Add(node,
				fmt::format(
					"what {} holds does not fit together; look for a choice or a group in the schema. Children are "
					"checked in name order, so a schema should list them in an <interleave>",
					path),
				true);
	}

	std::vector<SchemaProblem> problems;

private:
	void Add(const ParamNode& node, std::string message, bool isOmission = false)
	{
		problems.push_back({{Severity::Error, node.origin.ToPosition(), std::move(message), {}}, isOmission});
	}

	void ExplainChild(
		const ParamNode& child, const Outline& outline, const std::string& path, std::vector<std::string>& misspelt)
	{
		const XmlElement* refuser = nullptr;
		std::vector<std::string> known;
		for (const Outline::Child& each : outline.children)
		{
			known.push_back(each.name);
			if (each.name != child.name && each.name != (child.IsAttribute() ? "@" : ""))
				continue;
			if (Grammar(ContentOf(*each.declaration)).Accepts(child))
				return;
			refuser = refuser ? refuser : each.declaration;
		}
		if (refuser)
			return Explain(child, *refuser, path + "/" + child.name);
		misspelt.push_back(FindClosest(child.name, known));
		std::string hint = "; remove it";
		if (!misspelt.back().empty())
			hint = fmt::format("; did you mean {}?", Show(misspelt.back()));
		else if (child.name == "@datatype")
			hint = "; remove it, or declare it in the schema";
		Add(child, fmt::format("{} is not allowed in {}{}", Show(child.name), path, hint));
	}

	void ExplainOmissions(const ParamNode& node, const Outline& outline, const std::string& path,
		const std::vector<std::string>& misspelt)
	{
		const auto isGiven = [&](const std::string& name) {
			return node[name].Exists() || std::ranges::find(misspelt, name) != misspelt.end();
		};
		for (const Outline::Child& child : outline.children)
			if (child.required && child.name.empty() && node.children.empty())
				Add(node, fmt::format("{} needs at least one element", path), true);
			else if (child.required && !child.name.empty() && child.name != "@" && !isGiven(child.name))
				Add(node, fmt::format("{} lacks {}; add it here or in a parent", path, Show(child.name)), true);
		for (std::vector<std::string> names : outline.choices)
			if (const auto given = std::ranges::count_if(names, isGiven); given != 1)
			{
				std::ranges::transform(names, names.begin(), &Show);
				Add(node,
					fmt::format("{} needs exactly one of {}{}", path, Join(names, ", "),
						given > 1 ? "; remove an inherited one with disable=\"\"" : ""),
					given == 0);
			}
	}

	void Collect(const XmlElement& pattern, bool required, Outline& outline) const
	{
		const std::string* name = pattern.FindAttribute("name");
		if (pattern.name == "element" || pattern.name == "attribute")
			outline.children.push_back(
				{(pattern.name == "attribute" ? "@" : "") + (name ? *name : ""), &pattern, required});
		else if (pattern.name == "text")
			outline.takesAnyText = true;
		else if (pattern.name == "data")
			outline.texts.push_back(DescribeData(pattern));
		else if (pattern.name == "value")
			outline.texts.push_back(Quote(Trim(pattern.text)));
		else if (pattern.name == "list")
		{
			Outline items;
			for (const XmlElement& child : pattern.children)
				Collect(child, false, items);
			outline.texts.push_back("a list of words, each " + Join(items.texts, " or "));
		}
		else if (pattern.name == "ref")
		{
			for (const XmlElement& definition : grammar.children)
				if (definition.name == "define" && name && *definition.FindAttribute("name") == *name)
					Collect(definition, required, outline);
		}
		else if (!IsNameClass(pattern))
			CollectGroup(pattern, required, outline);
	}

	void CollectGroup(const XmlElement& pattern, bool required, Outline& outline) const
	{
		const bool isChoice = pattern.name == "choice" && pattern.children.size() > 1;
		const bool isOptional = isChoice || pattern.name == "optional" || pattern.name == "zeroOrMore";
		std::vector<std::string> names;
		for (const XmlElement& child : pattern.children)
		{
			const std::size_t choices = outline.choices.size();
			Collect(child, required && !isOptional, outline);
			if (pattern.name == "oneOrMore")
				outline.choices.resize(choices);
			if (child.name == "element" && child.FindAttribute("name"))
				names.push_back(*child.FindAttribute("name"));
		}
		if (isChoice && required && names.size() == pattern.children.size())
			outline.choices.push_back(std::move(names));
	}

	const XmlElement& grammar;
};

} // namespace

Schema::Schema(std::string_view fragment) : tree(ParseGrammar(fragment)), grammar(ContentOf(RootOf(tree))) {}

std::vector<SchemaProblem> Schema::Validate(const ParamNode& component) const
{
	if (grammar.Accepts(component))
		return {};
	Explainer explainer(tree);
	explainer.Explain(component, tree.children.front().children.front(), component.name);
	return std::move(explainer.problems);
}

} // namespace maniple
