class Yard
{
	static Schema = `<element name="Makes"><attribute name="datatype"/><ref name="templateName"/></element>
		<element name="Music"><ref name="filePath"/></element>`;
}
Engine.RegisterComponentType(IID_Yard, "Yard", Yard);
