<Entity parent="template_producer">
	<Cost>
		<Resources>
			<wood>170</wood>
		</Resources>
		<Seconds>32</Seconds>
	</Cost>
	<Footprint>
		<Square width="12" depth="12"/>
		<Height>6</Height>
	</Footprint>
	<Health>
		<Max>1400</Max>
	</Health>
	<Identity>
		<Name>Stable</Name>
		<Description>Trains horsemen.</Description>
		<Classes datatype="tokens">Stable Landmark</Classes>
	</Identity>
	<Obstruction>
		<Static width="11.6" depth="11.6"/>
	</Obstruction>
	<Offer>
		<Age>2</Age>
		<Page>military</Page>
		<Rank>3</Rank>
		<Needs>Barracks</Needs>
	</Offer>
	<VisualActor>
		<Actor>buildings/stable</Actor>
	</VisualActor>
</Entity>
