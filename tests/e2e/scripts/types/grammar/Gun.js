class Gun
{
	static Schema = `<a:help>Shoots &amp; hits</a:help><element name="Rate" a:help="A second"><ref name="positiveDecimal"/></element>
		<element name="Kind"><choice><value>fast</value><value>slow</value></choice></element>
		<element name="Hits"><attribute name="datatype"><value>tokens</value></attribute><text/></element>
		<element name="Parts"><oneOrMore>
			<element><anyName/><attribute name="x"><ref name="decimal"/></attribute></element>
		</oneOrMore></element>`;
}
Engine.RegisterComponentType(IID_Gun, "Gun", Gun);
