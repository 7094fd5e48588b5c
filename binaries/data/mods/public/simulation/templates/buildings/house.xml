<Entity parent="template_building">
	<Cost>
		<Resources>
			<wood>25</wood>
		</Resources>
		<Seconds>16</Seconds>
	</Cost>
	<Footprint>
		<Square width="8" depth="8"/>
		<Height>5</Height>
	</Footprint>
	<Health>
		<Max>520</Max>
	</Health>
	<Housing>
		<Room>5</Room>
	</Housing>
	<Identity>
		<Name>House</Name>
		<Description>Gives room for five more people.</Description>
		<Classes datatype="tokens">House</Classes>
	</Identity>
	<Obstruction>
		<Static width="7.6" depth="7.6"/>
	</Obstruction>
	<Offer>
		<Age>1</Age>
		<Page>economy</Page>
		<Rank>1</Rank>
	</Offer>
	<Vision>
		<Range>12</Range>
	</Vision>
	<VisualActor>
		<Actor>buildings/house</Actor>
	</VisualActor>
</Entity>
