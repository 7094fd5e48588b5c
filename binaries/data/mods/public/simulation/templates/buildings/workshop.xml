<Entity parent="template_producer">
	<Cost>
		<Resources>
			<wood>200</wood>
		</Resources>
		<Seconds>28</Seconds>
	</Cost>
	<Footprint>
		<Square width="16" depth="16"/>
		<Height>6</Height>
	</Footprint>
	<Health>
		<Max>1700</Max>
	</Health>
	<Identity>
		<Name>Workshop</Name>
		<Description>Builds siege engines.</Description>
		<Classes datatype="tokens">Workshop Landmark</Classes>
	</Identity>
	<Obstruction>
		<Static width="15.6" depth="15.6"/>
	</Obstruction>
	<Offer>
		<Age>3</Age>
		<Page>military</Page>
		<Rank>4</Rank>
		<Needs>Smithy</Needs>
	</Offer>
	<VisualActor>
		<Actor>buildings/workshop</Actor>
	</VisualActor>
</Entity>
