<Entity parent="template_producer">
	<Cost>
		<Resources>
			<wood>170</wood>
		</Resources>
		<Seconds>38</Seconds>
	</Cost>
	<Footprint>
		<Square width="16" depth="16"/>
		<Height>6</Height>
	</Footprint>
	<Health>
		<Max>1800</Max>
	</Health>
	<Identity>
		<Name>Market</Name>
		<Description>Buys and sells, sends tribute, and builds trade carts.</Description>
		<Classes datatype="tokens">Market Landmark</Classes>
	</Identity>
	<Obstruction>
		<Static width="15.6" depth="15.6"/>
	</Obstruction>
	<Offer>
		<Age>2</Age>
		<Page>economy</Page>
		<Rank>8</Rank>
		<Needs>Mill</Needs>
	</Offer>
	<VisualActor>
		<Actor>buildings/market</Actor>
	</VisualActor>
</Entity>
