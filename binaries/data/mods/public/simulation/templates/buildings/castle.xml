<Entity parent="template_producer">
	<Armour>
		<Melee>8</Melee>
		<Pierce>12</Pierce>
	</Armour>
	<Attack>
		<Damage>
			<Pierce>10</Pierce>
			<Ship>5</Ship>
		</Damage>
		<Range>32</Range>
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
		<Arrows>4</Arrows>
		<MostArrows>12</MostArrows>
		<Crew datatype="tokens">Villager Archer</Crew>
	</Battery>
	<Cost>
		<Resources>
			<stone>600</stone>
		</Resources>
		<Seconds>130</Seconds>
	</Cost>
	<Footprint>
		<Square width="16" depth="16"/>
		<Height>15</Height>
	</Footprint>
	<GarrisonHolder>
		<Capacity>20</Capacity>
		<Takes datatype="tokens">Living</Takes>
		<Heals>0.6</Heals>
		<Reach>1.4</Reach>
	</GarrisonHolder>
	<Health>
		<Max>4400</Max>
	</Health>
	<Housing>
		<Room>20</Room>
	</Housing>
	<Identity>
		<Name>Castle</Name>
		<Description>A stronghold that trains your people's own soldier, and trebuchets.</Description>
		<Classes datatype="tokens">Castle Monument Landmark Stonework</Classes>
	</Identity>
	<Obstruction>
		<Static width="15.6" depth="15.6"/>
	</Obstruction>
	<Offer>
		<Age>3</Age>
		<Page>military</Page>
		<Rank>9</Rank>
	</Offer>
	<Vision>
		<Range>44</Range>
	</Vision>
	<VisualActor>
		<Actor>buildings/castle</Actor>
	</VisualActor>
</Entity>
