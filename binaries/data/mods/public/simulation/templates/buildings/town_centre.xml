<Entity parent="template_producer">
	<Armour>
		<Melee>3</Melee>
		<Pierce>6</Pierce>
	</Armour>
	<Attack>
		<Damage>
			<Pierce>5</Pierce>
			<Ship>5</Ship>
		</Damage>
		<Range>24</Range>
		<Reload>1.6</Reload>
		<Prefers datatype="tokens">Living Ship Unit</Prefers>
		<Seeks datatype="tokens">Unit</Seeks>
		<Missile>
			<Kind>arrow</Kind>
			<Speed>34</Speed>
			<Accuracy>0.85</Accuracy>
			<Spread>2</Spread>
			<Leads>false</Leads>
		</Missile>
	</Attack>
	<Battery>
		<Arrows>0</Arrows>
		<MostArrows>10</MostArrows>
		<Crew datatype="tokens">Villager Archer</Crew>
	</Battery>
	<Cost>
		<Resources>
			<wood>275</wood>
			<stone>100</stone>
		</Resources>
		<Seconds>90</Seconds>
	</Cost>
	<DropSite>
		<Resources datatype="tokens">food wood gold stone</Resources>
		<From>Villager</From>
	</DropSite>
	<Footprint>
		<Square width="16" depth="16"/>
		<Height>10</Height>
	</Footprint>
	<GarrisonHolder>
		<Capacity>15</Capacity>
		<Takes datatype="tokens">Foot</Takes>
		<Heals>0.3</Heals>
		<Reach>1.4</Reach>
	</GarrisonHolder>
	<Health>
		<Max>2200</Max>
	</Health>
	<Housing>
		<Room>6</Room>
	</Housing>
	<Identity>
		<Name>Town Centre</Name>
		<Description>Trains villagers, takes in all resources, and leads to the next age. It shoots when people shelter in it.</Description>
		<Classes datatype="tokens">TownCentre</Classes>
	</Identity>
	<Obstruction>
		<Static width="15.6" depth="15.6"/>
	</Obstruction>
	<Offer>
		<Age>1</Age>
		<Page>economy</Page>
		<Rank>11</Rank>
	</Offer>
	<Vision>
		<Range>34</Range>
	</Vision>
	<VisualActor>
		<Actor>buildings/town_centre</Actor>
	</VisualActor>
</Entity>
