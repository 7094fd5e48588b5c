<Entity parent="template_ship">
	<Cost>
		<Resources>
			<wood>100</wood>
			<gold>45</gold>
		</Resources>
		<Seconds>26</Seconds>
	</Cost>
	<Health>
		<Max>85</Max>
	</Health>
	<Identity>
		<Name>Trade Cog</Name>
		<Description>Earns gold between two docks. Another player's pays best.</Description>
		<Classes datatype="tokens">Trader</Classes>
	</Identity>
	<Offer>
		<Age>2</Age>
		<Rank>4</Rank>
	</Offer>
	<Trader>
		<Between>Dock</Between>
		<Gain>0.1</Gain>
		<DoubleAt>400</DoubleAt>
		<OwnShare>0.4</OwnShare>
	</Trader>
	<UnitAI>
		<Stance>passive</Stance>
	</UnitAI>
	<VisualActor>
		<Actor>units/trade_cog</Actor>
	</VisualActor>
</Entity>
