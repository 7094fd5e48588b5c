class Health
{
	static Schema = `<element name="Max" a:help="Points"><ref name="positiveDecimal"/></element>
		<optional><element name="Kind"><choice><value>flesh</value><value>stone</value></choice></element></optional>
		<optional><element name="Shape"><choice><element name="Ball"><attribute name="r"><data type="integer"/></attribute></element>
		<element name="Box"><empty/></element></choice></element></optional>`;
}
Engine.RegisterComponentType(IID_Health, "Health", Health);
