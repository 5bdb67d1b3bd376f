extension Symbols {
  /// The Bootstrap icon for each SF Symbol name. The pairs are model-labelled.
  ///
  /// A name alone has the icon that is spelled the same, with dashes for dots.
  package static let icons: [String: String] = Dictionary(
    uniqueKeysWithValues: """
      airplane alarm archivebox=archive arrow.clockwise arrow.counterclockwise arrow.down arrow.up
      arrow.left arrow.right arrow.backward=arrow-left arrow.forward=arrow-right arrow.up.left
      arrow.up.right arrow.down.left arrow.down.right arrow.left.arrow.right=arrow-left-right
      arrow.up.arrow.down=arrow-down-up arrow.triangle.2.circlepath=arrow-repeat
      arrow.2.circlepath=arrow-repeat arrow.uturn.backward=arrow-return-left
      arrow.uturn.left=arrow-return-left arrow.uturn.forward=arrow-return-right
      arrow.uturn.right=arrow-return-right arrow.turn.up.left=arrow-90deg-left
      arrow.turn.up.right=arrow-90deg-right arrow.down.to.line=arrow-bar-down
      arrow.up.to.line=arrow-bar-up arrow.up.left.and.arrow.down.right=arrows-angle-expand
      arrow.down.right.and.arrow.up.left=arrows-angle-contract
      arrow.up.and.down.and.arrow.left.and.right=arrows-move arrowshape.turn.up.left=reply
      arrowshape.turn.up.left.2=reply-all arrowshape.right=forward arrowtriangle.up=caret-up
      arrowtriangle.down=caret-down arrowtriangle.left=caret-left arrowtriangle.right=caret-right
      aspectratio=aspect-ratio asterisk at antenna.radiowaves.left.and.right=broadcast-pin
      applewatch=smartwatch backward=rewind backward.end=skip-start bag bag.badge.plus=bag-plus
      balloon bandage=bandaid banknote=cash barcode=upc barcode.viewfinder=upc-scan basket
      battery.0=battery battery.25=battery-half battery.50=battery-half battery.75=battery-full
      battery.100=battery-full battery.100.bolt=battery-charging bell bicycle binoculars
      bold=type-bold bolt=lightning-charge book book.closed=journal books.vertical=bookshelf
      bookmark briefcase bubble=chat bubble.left=chat-left bubble.right=chat-right building
      building.2=buildings building.columns=bank bus=bus-front calendar=calendar3
      calendar.badge.plus=calendar-plus calendar.badge.minus=calendar-minus camera capslock
      car=car-front cart cart.badge.plus=cart-plus cart.badge.minus=cart-dash chart.bar=bar-chart
      chart.bar.xaxis=bar-chart-line chart.pie=pie-chart chart.line.uptrend.xyaxis=graph-up-arrow
      chart.line.downtrend.xyaxis=graph-down-arrow checklist=list-check checkmark=check-lg
      checkmark.seal=patch-check checkmark.shield=shield-check chevron.up chevron.down
      chevron.left chevron.right chevron.backward=chevron-left chevron.forward=chevron-right
      chevron.left.2=chevron-double-left chevron.right.2=chevron-double-right chevron.compact.up
      chevron.compact.down chevron.up.chevron.down=chevron-expand
      chevron.left.forwardslash.chevron.right=code-slash circle circle.lefthalf.filled=circle-half
      clipboard clock clock.arrow.circlepath=clock-history cloud cloud.bolt=cloud-lightning
      cloud.bolt.rain=cloud-lightning-rain cloud.drizzle cloud.fog cloud.hail
      cloud.heavyrain=cloud-rain-heavy cloud.moon cloud.rain cloud.sleet cloud.snow cloud.sun
      command computermouse=mouse cpu creditcard=credit-card crop cube=box cup.and.saucer=cup-hot
      curlybraces=braces delete.left=backspace delete.right=backspace-reverse
      desktopcomputer=display diamond dice=dice-5 die.face.1=dice-1 die.face.2=dice-2
      die.face.3=dice-3 die.face.4=dice-4 die.face.5=dice-5 die.face.6=dice-6 display
      doc=file-earmark doc.text=file-earmark-text doc.richtext=file-earmark-richtext
      doc.badge.plus=file-earmark-plus doc.on.doc=files doc.on.clipboard=clipboard
      dollarsign=currency-dollar eurosign=currency-euro sterlingsign=currency-pound
      yensign=currency-yen bitcoinsign=currency-bitcoin door.left.hand.open=door-open
      dot.radiowaves.left.and.right=broadcast drop=droplet drop.halffull=droplet-half ear eject
      ellipsis=three-dots ellipsis.bubble=chat-dots envelope envelope.open eraser
      exclamationmark=exclamation-lg exclamationmark.triangle=exclamation-triangle
      exclamationmark.octagon=exclamation-octagon exclamationmark.shield=shield-exclamation
      externaldrive=hdd eye eyedropper eyeglasses face.smiling=emoji-smile fan film flag
      flame=fire folder folder.badge.plus=folder-plus folder.badge.minus=folder-minus
      forward=fast-forward forward.end=skip-end fuelpump=fuel-pump gamecontroller=controller
      gauge=speedometer2 gear=gear-wide-connected gearshape=gear gift globe globe.americas
      globe.europe.africa globe.asia.australia gobackward=arrow-counterclockwise
      goforward=arrow-clockwise graduationcap=mortarboard hammer hand.point.up=hand-index
      hand.tap=hand-index-thumb hand.thumbsdown=hand-thumbs-down hand.thumbsup=hand-thumbs-up
      handbag headphones heart hexagon hourglass house hurricane icloud=cloud
      icloud.and.arrow.down=cloud-download icloud.and.arrow.up=cloud-upload infinity info=info-lg
      ipad=tablet iphone=phone italic=type-italic key keyboard ladybug=bug laptopcomputer=laptop
      lifepreserver=life-preserver lightbulb line.3.horizontal=list line.horizontal.3=list
      line.3.horizontal.decrease=filter link=link-45deg list.bullet=list-ul list.dash=list-ul
      list.number=list-ol list.star=list-stars location=cursor lock lock.open=unlock
      lock.shield=shield-lock lungs magnifyingglass=search plus.magnifyingglass=zoom-in
      minus.magnifyingglass=zoom-out map mappin=geo mappin.and.ellipse=pin-map medal=award
      megaphone memorychip=memory message=chat mic minus=dash-lg moon moon.stars multiply=x-lg
      music.note music.note.list network=globe2 newspaper nosign=slash-circle note.text=card-text
      number=hash octagon option paintbrush=brush paintpalette=palette paperclip paperplane=send
      pause pencil pencil.tip=vector-pen pentagon percent person person.2=people person.3=people
      person.badge.plus=person-plus person.badge.minus=person-dash
      person.crop.circle=person-circle person.crop.square=person-square
      person.text.rectangle=person-vcard phone=telephone photo=image photo.on.rectangle=images
      photo.on.rectangle.angled=images photo.stack=images pills=capsule-pill pin play
      play.rectangle=play-btn plus=plus-lg power powerplug=plug printer puzzlepiece=puzzle
      qrcode=qr-code qrcode.viewfinder=qr-code-scan questionmark=question-lg
      questionmark.diamond=question-diamond quote.bubble=chat-quote quote.opening=quote rainbow
      record.circle rectangle.stack=collection rectangle.portrait.and.arrow.right=box-arrow-right
      repeat repeat.1 rosette=award ruler=rulers safari=compass scissors scooter scope=bullseye
      screwdriver server.rack=hdd-rack shield shift shippingbox=box-seam shuffle
      sidebar.left=layout-sidebar sidebar.right=layout-sidebar-reverse signpost.right=signpost
      slider.horizontal.3=sliders slider.vertical.3=sliders2-vertical snowflake=snow sparkle=stars
      sparkles=stars speaker=volume-off speaker.slash=volume-mute speaker.wave.1=volume-down
      speaker.wave.2=volume-up speaker.wave.3=volume-up speedometer square
      square.and.arrow.up=box-arrow-up square.and.arrow.down=box-arrow-in-down
      square.and.pencil=pencil-square square.grid.2x2=grid square.grid.3x3=grid-3x3-gap
      square.lefthalf.filled=square-half square.on.circle=circle-square
      square.on.square=files square.stack=collection
      square.stack.3d.up=layers star star.leadinghalf.filled=star-half
      star.leadinghalf.fill=star-half star.lefthalf.fill=star-half stop stopwatch storefront=shop
      strikethrough=type-strikethrough suit.club suit.diamond suit.heart suit.spade
      sun.max=brightness-high sun.min=brightness-low sunglasses sunrise sunset tablecells=table
      tag target=bullseye terminal text.aligncenter=text-center text.alignleft=text-left
      text.alignright=text-right text.justify=justify text.bubble=chat-text textformat=type
      textformat.size=fonts thermometer=thermometer-half thermometer.medium=thermometer-half
      thermometer.snowflake=thermometer-snow thermometer.sun ticket=ticket-perforated
      timer=stopwatch tornado touchid=fingerprint tram=train-front trash=trash3 tray=inbox
      tray.2=inboxes tree triangle trophy tv umbrella underline=type-underline video=camera-video
      video.slash=camera-video-off viewfinder=fullscreen wallet.pass=pass wand.and.stars=magic
      water.waves=water waveform=soundwave waveform.path.ecg=activity wifi wifi.slash=wifi-off
      wind wrench wrench.and.screwdriver=tools xmark=x-lg xmark.octagon=x-octagon
      xmark.shield=shield-x
      bubble.left.and.bubble.right=chat-square-text chart.xyaxis.line=graph-up
      circle.grid.3x3=grid-3x3-gap dot.square=dice-1
      list.bullet.rectangle=card-list
      rectangle.portrait=file scribble=bezier2
      smiley=emoji-smile square.and.line.vertical.and.square=layout-split wand.and.rays=magic
      """.split(whereSeparator: \.isWhitespace).map { entry in
        let names = entry.split(separator: "=").map(String.init)
        return (
          names[0], names.count > 1 ? names[1] : names[0].replacingOccurrences(of: ".", with: "-")
        )
      })
}
