import { Card, Statistic } from 'antd';
import type { Offer, Service } from '#generated/types';
import { formatYuan } from '#rules/money';
import { fill } from '#rules/text';
import { useLoad } from '../../api/use-load';
import { Actions, actionsOn, BarChart, dialog, Loaded } from '../../kit';
import { ENUM_LABELS } from '../../locales/enums';
import { FIELD_LABELS } from '../../locales/fields';
import { useText } from '../../locales/locale';
import { MONEY_TEXTS as TEXTS } from './texts';

export function BalanceCards() {
  const t = useText();
  return (
    <Loaded query={useLoad('getBalance', {})}>
      {({ available, held = 0, rewards = 0, monthlyLimit, spentThisMonth }) => (
        <div className="figures">
          {available !== undefined && (
            <>
              <Card>
                <Statistic title={t(TEXTS.available)} value={formatYuan(available)} />
                {rewards > 0 && (
                  <p className="muted">{t(TEXTS.ofWhichRewards, { amount: formatYuan(rewards) })}</p>
                )}
              </Card>
              <Card>
                <Statistic title={t(TEXTS.reserved)} value={formatYuan(held)} />
              </Card>
            </>
          )}
          {(available === undefined || monthlyLimit !== undefined) && (
            <Card>
              <Statistic
                title={t(FIELD_LABELS.spentThisMonth)}
                value={formatYuan(spentThisMonth)}
                suffix={monthlyLimit !== undefined && `/ ${formatYuan(monthlyLimit)}`}
              />
            </Card>
          )}
        </div>
      )}
    </Loaded>
  );
}

export function SpendingChart() {
  const t = useText();
  return (
    <Card>
      <Loaded query={useLoad('listMonthlySpending', {})}>
        {({ list }) => {
          const series = [
            { name: t(TEXTS.actions), values: list.map((month) => month.actions) },
            { name: t(TEXTS.plans), values: list.map((month) => month.packages) },
          ];
          return (
            <BarChart
              title={t(TEXTS.spending)}
              labels={list.map(({ month }) => month)}
              series={series}
              format={formatYuan}
            />
          );
        }}
      </Loaded>
    </Card>
  );
}

const BUY = actionsOn<Offer>([
  {
    label: TEXTS.buy,
    prominent: true,
    input: ({ id, price }) => ({ id, price }),
    dialog: dialog('buyPackage', {
      description: ({ name, price }: Offer) => fill(TEXTS.buyAbout, { name, price: formatYuan(price) }),
      done: TEXTS.bought,
    }),
  },
]);

export function PricesAndOffers() {
  const t = useText();
  const nameOf = (service: Service) => t(ENUM_LABELS.Service[service]);
  return (
    <Loaded query={useLoad('getPriceRules', {})}>
      {({ prices, offers, rules }) => (
        <>
          <Card title={t(TEXTS.prices)} classNames={{ body: 'stack tight' }}>
            <p>
              {prices
                .map(
                  ({ service, price }) =>
                    `${nameOf(service)} ${price > 0 ? formatYuan(price) : t(TEXTS.free)}`,
                )
                .join(' · ')}
            </p>
            <p className="muted">{rules.map((rule) => t(rule)).join(' ')}</p>
          </Card>
          {offers.length > 0 && (
            <div className="figures">
              {offers.map((offer) => (
                <Card key={offer.id} classNames={{ body: 'stack tight' }}>
                  <Statistic title={offer.name} value={formatYuan(offer.price)} />
                  <p className="muted">
                    {t(TEXTS.offer, {
                      service: nameOf(offer.service),
                      quantity: offer.quantity,
                      days: offer.validDays,
                    })}
                  </p>
                  <div>
                    <Actions actions={BUY} row={offer} />
                  </div>
                </Card>
              ))}
            </div>
          )}
        </>
      )}
    </Loaded>
  );
}
