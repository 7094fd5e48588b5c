<Entity parent="buildings/tower">
	<Attack>
		<Damage>
			<Pierce>8</Pierce>
		</Damage>
	</Attack>
	<Health>
		<Max>1450</Max>
	</Health>
	<Identity>
		<Name>Guard Tower</Name>
	</Identity>
	<Offer>
		<Age>3</Age>
		<Technology>battlements</Technology>
	</Offer>
</Entity>
