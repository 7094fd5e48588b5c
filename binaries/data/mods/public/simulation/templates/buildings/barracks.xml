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
		<Max>1300</Max>
	</Health>
	<Identity>
		<Name>Barracks</Name>
		<Description>Trains foot soldiers.</Description>
		<Classes datatype="tokens">Barracks Landmark</Classes>
	</Identity>
	<Obstruction>
		<Static width="11.6" depth="11.6"/>
	</Obstruction>
	<Offer>
		<Age>1</Age>
		<Page>military</Page>
		<Rank>1</Rank>
	</Offer>
	<VisualActor>
		<Actor>buildings/barracks</Actor>
	</VisualActor>
</Entity>
