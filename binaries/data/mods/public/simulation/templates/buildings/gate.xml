<Entity parent="template_building">
	<Armour>
		<Melee>6</Melee>
		<Pierce>10</Pierce>
	</Armour>
	<Cost>
		<Resources>
			<stone>30</stone>
		</Resources>
		<Seconds>40</Seconds>
	</Cost>
	<Footprint>
		<Square width="12" depth="4"/>
		<Height>6</Height>
	</Footprint>
	<Gate>
		<OpenRange>8</OpenRange>
	</Gate>
	<Health>
		<Max>2000</Max>
	</Health>
	<Identity>
		<Name>Gate</Name>
		<Description>Opens for you and your allies, and can be locked. It may be laid over your walls.</Description>
		<Classes datatype="tokens">Gate Stonework Overlooked</Classes>
	</Identity>
	<Obstruction>
		<Static width="11.6" depth="3.6"/>
	</Obstruction>
	<Offer>
		<Age>2</Age>
		<Page>military</Page>
		<Rank>7</Rank>
	</Offer>
	<Vision>
		<Range>20</Range>
	</Vision>
	<VisualActor>
		<Actor>buildings/gate</Actor>
	</VisualActor>
	<WallPiece/>
</Entity>
