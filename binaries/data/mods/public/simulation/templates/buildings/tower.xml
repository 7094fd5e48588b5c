<Entity parent="template_building">
	<Armour>
		<Melee>2</Melee>
		<Pierce>8</Pierce>
	</Armour>
	<Attack>
		<Damage>
			<Pierce>5</Pierce>
			<Ship>5</Ship>
		</Damage>
		<Range>30</Range>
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
		<Arrows>1</Arrows>
		<MostArrows>4</MostArrows>
		<Crew datatype="tokens">Villager Archer</Crew>
	</Battery>
	<Cost>
		<Resources>
			<wood>40</wood>
			<stone>120</stone>
		</Resources>
		<Seconds>50</Seconds>
	</Cost>
	<Footprint>
		<Square width="4" depth="4"/>
		<Height>11</Height>
	</Footprint>
	<GarrisonHolder>
		<Capacity>5</Capacity>
		<Takes datatype="tokens">Foot</Takes>
		<Heals>0.3</Heals>
		<Reach>1.4</Reach>
	</GarrisonHolder>
	<Health>
		<Max>850</Max>
	</Health>
	<Identity>
		<Name>Watch Tower</Name>
		<Description>Shoots at enemies, and more with archers or villagers inside.</Description>
		<Classes datatype="tokens">Tower Stonework</Classes>
	</Identity>
	<Obstruction>
		<Static width="3.6" depth="3.6"/>
	</Obstruction>
	<Offer>
		<Age>2</Age>
		<Page>military</Page>
		<Rank>8</Rank>
	</Offer>
	<Vision>
		<Range>40</Range>
	</Vision>
	<VisualActor>
		<Actor>buildings/tower</Actor>
	</VisualActor>
</Entity>
