<Entity parent="template_building">
	<Armour>
		<Melee>8</Melee>
		<Pierce>12</Pierce>
	</Armour>
	<Cost>
		<Resources>
			<stone>5</stone>
		</Resources>
		<Seconds>7</Seconds>
	</Cost>
	<Footprint>
		<Square width="4" depth="4"/>
		<Height>4</Height>
	</Footprint>
	<Health>
		<Max>1500</Max>
	</Health>
	<Identity>
		<Name>Stone Wall</Name>
		<Description>A strong wall. Drag to lay a line.</Description>
		<Classes datatype="tokens">Wall Stonework Overlooked</Classes>
	</Identity>
	<Obstruction>
		<Static width="3.6" depth="3.6"/>
	</Obstruction>
	<Offer>
		<Age>2</Age>
		<Page>military</Page>
		<Rank>6</Rank>
	</Offer>
	<Vision>
		<Range>8</Range>
	</Vision>
	<VisualActor>
		<Actor>buildings/wall</Actor>
	</VisualActor>
	<WallPiece/>
</Entity>
