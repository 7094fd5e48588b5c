<Entity parent="template_person">
	<Armour>
		<Archer>0</Archer>
	</Armour>
	<Attack>
		<Range>18</Range>
		<Reload>1.5</Reload>
		<Prefers datatype="tokens">Unit</Prefers>
		<Missile>
			<Kind>arrow</Kind>
			<Speed>32</Speed>
			<Accuracy>0.8</Accuracy>
			<Spread>2.5</Spread>
			<Leads>false</Leads>
		</Missile>
	</Attack>
	<Identity>
		<Classes datatype="tokens">Military Archer Foot</Classes>
	</Identity>
	<Offer>
		<At>buildings/archery_range</At>
	</Offer>
	<UnitMotion>
		<WalkSpeed>4.8</WalkSpeed>
	</UnitMotion>
	<Vision>
		<Range>28</Range>
	</Vision>
</Entity>
