<Entity parent="template_producer">
	<Construction>
		<Site>shore</Site>
	</Construction>
	<Cost>
		<Resources>
			<wood>150</wood>
		</Resources>
		<Seconds>25</Seconds>
	</Cost>
	<DropSite>
		<Resources datatype="tokens">food</Resources>
		<From>Ship</From>
	</DropSite>
	<Footprint>
		<Square width="12" depth="12"/>
		<Height>5</Height>
		<MaxSpawnDistance>16</MaxSpawnDistance>
	</Footprint>
	<Health>
		<Max>1500</Max>
	</Health>
	<Identity>
		<Name>Dock</Name>
		<Description>Builds ships, and takes in their fish. It stands on a shore.</Description>
		<Classes datatype="tokens">Dock Landmark</Classes>
	</Identity>
	<Obstruction>
		<Static width="11.6" depth="11.6"/>
	</Obstruction>
	<Offer>
		<Age>1</Age>
		<Page>economy</Page>
		<Rank>6</Rank>
	</Offer>
	<PositionStatic>
		<Floating>true</Floating>
	</PositionStatic>
	<Vision>
		<Range>28</Range>
	</Vision>
	<VisualActor>
		<Actor>buildings/dock</Actor>
	</VisualActor>
</Entity>
