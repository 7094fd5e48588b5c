<Entity parent="template_person">
	<Cost>
		<Resources>
			<wood>100</wood>
			<gold>45</gold>
		</Resources>
		<Seconds>32</Seconds>
	</Cost>
	<Footprint>
		<Circle radius="1.4"/>
		<Height>2.6</Height>
	</Footprint>
	<Health>
		<Max>75</Max>
	</Health>
	<Identity>
		<Name>Trade Cart</Name>
		<Description>Earns gold between two markets. Another player's pays best.</Description>
		<Classes datatype="tokens">-Living -Vital Trader Cart Repairable</Classes>
	</Identity>
	<Offer>
		<At>buildings/market</At>
		<Age>2</Age>
		<Rank>1</Rank>
	</Offer>
	<Trader>
		<Between>Market</Between>
		<Gain>0.1</Gain>
		<DoubleAt>400</DoubleAt>
		<OwnShare>0.4</OwnShare>
	</Trader>
	<UnitAI>
		<Stance>passive</Stance>
	</UnitAI>
	<UnitMotion>
		<WalkSpeed>5.4</WalkSpeed>
	</UnitMotion>
	<VisualActor>
		<Actor>units/trade_cart</Actor>
	</VisualActor>
</Entity>
