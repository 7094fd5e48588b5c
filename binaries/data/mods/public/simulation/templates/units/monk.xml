<Entity parent="template_person">
	<Armour>
		<Monk>0</Monk>
	</Armour>
	<Converter>
		<Range>32</Range>
		<LeastSeconds>3.5</LeastSeconds>
		<MostSeconds>8</MostSeconds>
		<RestSeconds>42</RestSeconds>
		<Targets datatype="tokens">Villager Infantry Archer Cavalry Trader Ship</Targets>
	</Converter>
	<Cost>
		<Resources>
			<gold>100</gold>
		</Resources>
		<Seconds>34</Seconds>
	</Cost>
	<Healer>
		<Range>14</Range>
		<Rate>3</Rate>
		<Targets datatype="tokens">Living</Targets>
	</Healer>
	<Health>
		<Max>32</Max>
	</Health>
	<Identity>
		<Name>Monk</Name>
		<Description>Heals friends, converts enemies, and carries relics.</Description>
		<Classes datatype="tokens">Monk Foot</Classes>
	</Identity>
	<Offer>
		<At>buildings/monastery</At>
		<Age>3</Age>
		<Rank>1</Rank>
	</Offer>
	<RelicCarrier/>
	<UnitAI>
		<Stance>defensive</Stance>
	</UnitAI>
	<UnitMotion>
		<WalkSpeed>3.8</WalkSpeed>
	</UnitMotion>
	<Vision>
		<Range>38</Range>
	</Vision>
	<VisualActor>
		<Actor>units/monk</Actor>
	</VisualActor>
</Entity>
