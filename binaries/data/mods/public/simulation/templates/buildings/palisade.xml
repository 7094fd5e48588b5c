<Entity parent="template_building">
	<Armour>
		<Melee>2</Melee>
		<Pierce>5</Pierce>
	</Armour>
	<Cost>
		<Resources>
			<wood>3</wood>
		</Resources>
		<Seconds>4</Seconds>
	</Cost>
	<Footprint>
		<Square width="4" depth="4"/>
		<Height>3</Height>
	</Footprint>
	<Health>
		<Max>240</Max>
	</Health>
	<Identity>
		<Name>Palisade</Name>
		<Description>A cheap wall of stakes. Drag to lay a line.</Description>
		<Classes datatype="tokens">Wall Overlooked</Classes>
	</Identity>
	<Obstruction>
		<Static width="3.6" depth="3.6"/>
	</Obstruction>
	<Offer>
		<Age>1</Age>
		<Page>military</Page>
		<Rank>5</Rank>
	</Offer>
	<Vision>
		<Range>8</Range>
	</Vision>
	<VisualActor>
		<Actor>buildings/palisade</Actor>
	</VisualActor>
	<WallPiece/>
</Entity>
